import { confirms } from '../locales/mark-texts.ts';
import { marksOf, states, warningKinds, type Marks, type WarningKind } from '../locales/marks.ts';
import { warningsOf } from '../locales/quality.ts';
import type { Translation } from '../locales/read-locales.ts';
import type { ReviewedText } from '../locales/review.ts';
import type { Explanation } from '../problems.ts';
import { didYouMean } from '../spelling.ts';
import {
  englishHash,
  kindsIn,
  markHash,
  readOrigin,
  seenEnglish,
  stateNamed,
  type MarkCells,
  type Row,
} from './rows.ts';

type Options = {
  translation: Translation;
  /** The sheet has changed this text. */
  isChanged: boolean;
  /** The language has no text yet, so every cell is news. */
  isBlank: boolean;
  trustSheet?: boolean;
  warn: (row: Row, explanation: Explanation) => void;
};

const warnings = {
  unknownState: (cell: string): Explanation => ({
    message: `"${cell}" is not a state, so it is not imported.`,
    fix: `${didYouMean(cell, states)}Write one of: ${states.join(', ')}.`,
  }),
  unknownKind: (cell: string): Explanation => ({
    message: `"${cell}" names no warning, so nothing is accepted.`,
    fix: `Write "yes" for all the warnings of this row, or some of: ${warningKinds.join(', ')}.`,
  }),
  newerEnglish: {
    message: 'The English has changed since this row, so "reviewed" and "accept" are not imported.',
    fix: 'Export again, and read the text against the newer English.',
  },
  unseen: {
    message:
      'The project has a newer text than this row, so its state and "accept" are not imported.',
    fix: 'Export again, and read the newer text.',
  },
};

/**
 * What a sheet makes of one text's marks. Only the cells that its translator changed count, so a
 * colleague's later marks stay. `text` already has the sheet's translation.
 */
export function mergeMarks(
  text: ReviewedText,
  rows: Row[],
  { translation, isChanged, isBlank, trustSheet, warn }: Options,
): { marks: Marks; isConfirmed: boolean } {
  const typed = (name: keyof MarkCells): { row: Row; cell: string }[] =>
    rows.flatMap((row) => {
      const [cell, exported] = [row[name], isBlank ? undefined : readOrigin(row)?.[name]];
      if (cell === undefined) return [];
      return (exported ? exported !== markHash(cell) : cell) ? { row, cell } : [];
    });
  const slotOf = (row: Row): ReviewedText['slots'][number] | undefined =>
    text.slots.find(({ key }) => key === row.key);
  const isSeen = ({ row }: { row: Row }): boolean => {
    const isSame = slotOf(row)?.text.trim() === row.translation.trim();
    if (!isSame && row.translation) warn(row, warnings.unseen);
    return isSame;
  };
  const sawEnglish = ({ row }: { row: Row }): boolean =>
    [undefined, englishHash(slotOf(row)?.english ?? '')].includes(seenEnglish(row));
  /** A review, or an accepted warning, vouches for a text against its English. */
  const mayVouch = (typedCell: { row: Row }): boolean => {
    if (!sawEnglish(typedCell)) warn(typedCell.row, warnings.newerEnglish);
    return sawEnglish(typedCell);
  };
  const marks = marksOf(translation.marks, text);

  const comments = typed('comment');
  if (comments.length > 0) {
    const cells = comments.map(({ cell }) => cell);
    const wasRead = comments.some(
      ({ row }) => readOrigin(row)?.comment === markHash(marks.comment),
    );
    const isReplaced = trustSheet || wasRead || cells.some((cell) => cell.includes(marks.comment));
    const added = isReplaced ? cells : cells.filter((cell) => !marks.comment.includes(cell));
    const parts = [isReplaced ? '' : marks.comment, ...added];
    marks.comment = [...new Set(parts)].filter(Boolean).join('\n');
  }
  if (text.status === 'missing') return { marks, isConfirmed: false };

  const given = typed('state')
    .filter(({ cell }) => cell)
    .filter(isSeen)
    .filter((each) => stateNamed(each.cell) !== 'reviewed' || mayVouch(each));
  for (const { row, cell } of given) if (!stateNamed(cell)) warn(row, warnings.unknownState(cell));
  // The forms of a plural share one state: the least sure of theirs.
  const state = states.find((each) => given.some(({ cell }) => stateNamed(cell) === each));
  if (state) marks.state = state;
  else if (isChanged && marks.state !== 'needs review') marks.state = 'translated';

  const accepts = typed('accept').filter(isSeen).filter(mayVouch);
  if (accepts.length > 0) {
    const all = (): WarningKind[] => warningsOf(text, translation).map(({ kind }) => kind);
    const kinds = accepts.flatMap(({ row, cell }) => {
      const named = kindsIn(cell, all);
      if (!named) warn(row, warnings.unknownKind(cell));
      return named ?? marks.accepted;
    });
    marks.accepted = warningKinds.filter((kind) => kinds.includes(kind));
  }

  const isConfirmed = text.status === 'outdated' && confirms(state) && given.every(sawEnglish);
  return { marks, isConfirmed };
}
