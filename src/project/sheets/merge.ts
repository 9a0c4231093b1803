import { isNearlyAll, matchesForCopy } from '../locales/copies.ts';
import { familyOf } from '../locales/language.ts';
import type { OpenLanguage } from '../locales/read-locales.ts';
import { damageIn } from '../locales/text-checks.ts';
import { ProblemsError, type Explanation, type Problem } from '../problems.ts';
import { excelCellLength } from './columns.ts';
import {
  englishHash,
  originHeading,
  readOrigin,
  translationHash,
  type Row,
  type Sheet,
} from './rows.ts';

export type Change = Row & { before: string };

/** `trustSheet` takes the sheet's side in a conflict, and believes its language. */
export type MergeOptions = { trustSheet?: boolean };

type Merge = {
  changes: Change[];
  /** Rows that the translator left alone, whose text has changed in the project since. */
  kept: Row[];
  /** Those of the sheet itself. Its texts are checked once they stand among the others. */
  problems: Problem[];
  /** The language had no text, and so none to lose. */
  isBlank: boolean;
};

const errors = {
  otherLanguage: (found: string, wanted: string, advice: string): Explanation => ({
    message: `This sheet holds the "${found}" texts, so it cannot be imported as "${wanted}".`,
    fix: `Import it as "${found}", or name another file.${advice}`,
  }),
  duplicate: (first: Row): Explanation => ({
    message: `Duplicate key: row ${first.line} gives another translation of it.`,
    fix: 'Keep one of the two rows.',
  }),
  conflict: (text: string): Explanation => ({
    message: `This text was changed both in the sheet and, since the export, in the project, which now has ${text ? JSON.stringify(text) : 'none'}.`,
    fix: `If you corrected this sheet after importing it, or its text is the better one, run the same command with --trust-sheet at the end. To keep the project's text, empty this row's "translation".`,
  }),
  editedOrigin: {
    message: `The cell "${originHeading}" is not as the export wrote it.`,
    fix: `Check that the row's cells are under their headings. To import it anyway, empty that cell.`,
  },
  cutByExcel: {
    message: 'A spreadsheet has cut this text short, as it is too long for one cell.',
    fix: "Empty this cell, and edit the text in the language's own file.",
  },
};

/** The language whose texts these rows nearly all repeat. Only this gives away an unmarked sheet. */
function repeatedLanguage(
  rows: Row[],
  { translation, translations }: OpenLanguage,
  english: Map<string, string>,
): string | undefined {
  // Many languages keep "Blog" and "WordPress" as they are.
  const own = rows.filter((row) => row.translation !== english.get(row.key));
  return translations.find(({ language, catalogue }) => {
    if (familyOf(language.tag) === familyOf(translation.language.tag)) return false;
    const matches = own.filter((row) => catalogue[row.key] === row.translation).length;
    return matches >= matchesForCopy && isNearlyAll(matches, own.length);
  })?.language.tag;
}

function isTypedOverEnglish(row: Row, english: string | undefined): boolean {
  if (!row.english || english === undefined) return false;
  const origin = readOrigin(row);
  const cell = englishHash(row.english);
  if (cell === englishHash(english) || cell === origin?.english) return false;
  return !row.translation || translationHash(row.translation) === origin?.translation;
}

function typedOverEnglish(file: string, rows: Row[], english: Map<string, string>): Problem[] {
  const [first, ...others] = rows.filter((row) => isTypedOverEnglish(row, english.get(row.key)));
  if (!first) return [];
  const doubt = first.origin ? '' : ' If it is only older English, there is nothing to do.';
  const where = others.length > 0 ? `, here and in ${others.length} more row(s)` : '';
  return [
    {
      severity: 'warning',
      file,
      line: first.line,
      key: first.key,
      message: `The translation seems to be in the "English" column${where}. That column is not imported.`,
      fix: `Move it to the "translation" column, and import the sheet again.${doubt}`,
    },
  ];
}

/** Decides what each row does, from three texts: the exported one, the sheet's and the project's. */
export function mergeRows(
  { file, rows, tag: statedTag }: Sheet,
  opened: OpenLanguage,
  { trustSheet }: MergeOptions,
): Merge {
  const { folder, texts } = opened.translation;
  const english = new Map(
    texts.flatMap(({ slots }) => slots.map((slot) => [slot.key, slot.english])),
  );
  const refuseLanguage = (tag: string | undefined, advice: string): void => {
    if (tag === undefined) return;
    throw new ProblemsError([
      { severity: 'error', file, ...errors.otherLanguage(tag, folder.tag, advice) },
    ]);
  };

  const trustAdvice = ` If its texts really are "${folder.tag}", run the same command with --trust-sheet at the end.`;

  // A language with no text has none to lose: a sheet may restore it, or start fr-CA from fr.
  const isBlank = ![...folder.entries.values()].some(({ text }) => text);
  const fits = (tag: string): boolean =>
    tag === folder.tag || (isBlank && tag.split('-')[0] === familyOf(folder.tag));
  const filled = rows.filter(({ translation }) => translation);
  refuseLanguage(
    filled.flatMap((row) => readOrigin(row)?.tag ?? []).find((tag) => !fits(tag)),
    ` If its texts really are "${folder.tag}", delete its column "${originHeading}".`,
  );
  // A tool may add a region, as in "ha-NG".
  if (statedTag && familyOf(statedTag) !== familyOf(folder.tag) && !trustSheet) {
    refuseLanguage(statedTag, trustAdvice);
  }

  const problems = typedOverEnglish(file, rows, english);
  const merge: Merge = { changes: [], kept: [], problems, isBlank };
  const report = ({ line, key }: Row, explanation: Explanation): void => {
    merge.problems.push({ severity: 'error', file, line, key, ...explanation });
  };
  const errorIn = (row: Row, before: string): Explanation | undefined => {
    const damage = damageIn(row.translation, english.get(row.key) ?? '', before);
    if (damage) return damage;
    if (row.translation.length === excelCellLength && before.startsWith(row.translation)) {
      return errors.cutByExcel;
    }
    if (!row.origin) return undefined;
    const origin = readOrigin(row);
    if (!origin) return errors.editedOrigin;
    const isCurrent = origin.translation === translationHash(before);
    return isCurrent || isBlank || trustSheet ? undefined : errors.conflict(before);
  };

  const seen = new Map<string, Row>();
  for (const row of filled) {
    const first = seen.get(row.key);
    if (first && first.translation !== row.translation) report(row, errors.duplicate(first));
    if (first) continue;
    seen.set(row.key, row);

    const before = folder.entries.get(row.key)?.text ?? '';
    if (before === row.translation || before.trim() === row.translation) continue;
    const exported = isBlank ? undefined : readOrigin(row)?.translation;
    if (exported === translationHash(row.translation) && exported !== translationHash(before)) {
      merge.kept.push(row);
      continue;
    }
    const error = errorIn(row, before);
    if (error) report(row, error);
    else merge.changes.push({ ...row, before });
  }
  if (!trustSheet && merge.changes.length > 0) {
    const unmarked = filled.filter((row) => !readOrigin(row));
    refuseLanguage(repeatedLanguage(unmarked, opened, english), trustAdvice);
  }
  return merge;
}
