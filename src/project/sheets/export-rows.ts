import { notRecorded } from '../locales/baseline.ts';
import { guidanceOf, slotNotes } from '../locales/guidance.ts';
import { pluralRulesOf } from '../locales/language.ts';
import { shownMarks } from '../locales/marks.ts';
import { outdatedOf } from '../locales/progress.ts';
import { openWarnings } from '../locales/quality.ts';
import type { Translation } from '../locales/read-locales.ts';
import type { ReviewedText } from '../locales/review.ts';
import type { Slot } from '../locales/source-texts.ts';
import { wordsIn } from '../locales/text-checks.ts';
import { markCells, originOf, type ExportRow } from './rows.ts';

/** Where a text appears, and whether only a sample record has it. */
export type PlaceOf = (key: string) => Pick<ExportRow, 'page' | 'isSample'>;

const wording = ({ english, form }: Slot): string => `${form} ${english}`;

function glossaryNotes({ source }: ReviewedText, { glossary }: Translation): string[] {
  return glossary
    .find(wordsIn(source.text, source))
    .terms.map(({ kind, english, approved }) =>
      kind === 'name' ? `Keep "${english}".` : `"${english}" is "${approved.join('" or "')}".`,
    );
}

/** A row for each place that a translator fills in, in the order of `texts`. */
export function exportRows(
  translation: Translation,
  texts: ReviewedText[],
  placeOf: PlaceOf,
): ExportRow[] {
  const { tag } = translation.language;
  const rules = pluralRulesOf(tag);
  const done = translation.texts.filter(({ status }) => status === 'translated');
  const known = new Map(
    done
      .flatMap(({ slots }) => slots.map((slot) => [wording(slot), slot.text] as const))
      .toReversed(),
  );

  return texts.flatMap((text) => {
    const { source, slots, status } = text;
    const { note, limit, kind } = guidanceOf(source);
    const terms = kind === 'keywords' ? [] : glossaryNotes(text, translation);
    const outdated = status === 'outdated' ? outdatedOf(text) : undefined;
    const warnings = openWarnings(text, translation);
    const marks = markCells(shownMarks(translation.marks, text));
    return slots.map((slot): ExportRow => {
      const row = { key: slot.key, english: slot.english, translation: slot.text, ...marks };
      return {
        ...row,
        ...placeOf(source.key),
        status,
        note: [note, ...slotNotes(slot, rules), ...terms].filter(Boolean).join(' '),
        limit,
        earlierEnglish: outdated?.earlierEnglish ?? '',
        changes: outdated ? (outdated.changes ?? notRecorded) : '',
        suggestion: status === 'translated' ? '' : (known.get(wording(slot)) ?? ''),
        warnings: warnings
          .filter(({ key }) => key === slot.key)
          .map((warning) => `${warning.kind}: ${warning.message}`)
          .join('\n'),
        origin: originOf(tag, row),
      };
    });
  });
}
