import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Language } from '#schema/language.ts';
import { withoutPlural } from '#schema/text-keys.ts';
import { changeFiles, type Write } from '../files/change-files.ts';
import { stampText, type Stamp } from '../locales/baseline.ts';
import { withConfirmed } from '../locales/mark-texts.ts';
import { marksOf, setMarks } from '../locales/marks.ts';
import { qualityProblems } from '../locales/quality.ts';
import { openLanguage } from '../locales/read-locales.ts';
import { keysWith, review, stampOf, type ReviewedText } from '../locales/review.ts';
import { baselineFile, namespaceFiles, reviewFile } from '../locales/write-locales.ts';
import { stopOnErrors, type Explanation, type Problem } from '../problems.ts';
import { importFormat } from './formats.ts';
import { mergeMarks } from './merge-marks.ts';
import { mergeRows, type Change, type MergeOptions } from './merge.ts';
import { englishHash, seenEnglish, type Row, type Sheet } from './rows.ts';

/** The stamp of a text whose English has changed since its translator got it. */
function earlierStamp(text: ReviewedText, changes: Map<string, Change>): Stamp | undefined {
  for (const { key, english } of text.slots) {
    const row = changes.get(key);
    const seen = row && seenEnglish(row);
    if (!seen || seen === englishHash(english)) continue;
    const isIntact = englishHash(row.english) === seen;
    return { ...stampOf(text), englishHash: seen, english: isIntact ? row.english : undefined };
  }
  return undefined;
}

type ImportResult = {
  language: Language;
  changes: Change[];
  kept: Row[];
  unchanged: number;
  /** How many texts got another state, comment or accepted warning, beyond what a change brings. */
  marked: number;
  /** The keys of the outdated texts that the sheet calls translated or reviewed. */
  confirmed: string[];
  outdated: number;
  warnings: Problem[];
  /** Some of those are about quality, and can be accepted. */
  hasQualityWarnings: boolean;
};

/** Runs inside `changeFiles`. */
export function importRows(
  root: string,
  name: string,
  sheet: Sheet,
  options: MergeOptions,
  write: Write,
): ImportResult {
  const opened = openLanguage(root, name);
  const { translation } = opened;
  const { language, folder, baseline, marks } = translation;

  const { file, rows } = sheet;
  const merge = mergeRows(sheet, opened, options);
  const changes = new Map(merge.changes.map((change) => [change.key, change]));
  const touched = new Set([...changes.keys()].map(withoutPlural));
  const isTouched = (key?: string): boolean => touched.has(withoutPlural(key));

  // With the empty places gone, a plural that the sheet fills only in part is an error.
  for (const [key, { text }] of folder.entries) {
    if (!text && isTouched(key)) folder.entries.delete(key);
  }
  for (const { key, translation: text, line } of changes.values()) {
    folder.entries.set(key, { text, place: () => ({ file, line }) });
  }
  const reviewed = review(folder, opened.english.sources, baseline);
  const problems = [
    ...sheet.warnings,
    ...merge.problems,
    ...reviewed.problems.filter(({ key }) => isTouched(key)),
  ];
  stopOnErrors(problems);

  const warn = ({ line, key }: Row, explanation: Explanation): void => {
    problems.push({ severity: 'warning', file, line, key, ...explanation });
  };
  const rowsOf = new Map<string, Row[]>();
  for (const row of rows)
    rowsOf.set(withoutPlural(row.key), [...(rowsOf.get(withoutPlural(row.key)) ?? []), row]);
  const confirmed: ReviewedText[] = [];
  let marked = 0;
  for (const text of reviewed.texts.filter(({ source }) => rowsOf.has(source.key))) {
    const { key } = text.source;
    const given = {
      ...options,
      translation,
      isBlank: merge.isBlank,
      isChanged: touched.has(key),
      warn,
    };
    const merged = mergeMarks(text, rowsOf.get(key) ?? [], given);
    if (!isDeepStrictEqual(merged.marks, mergeMarks(text, [], given).marks)) marked++;
    if (given.isChanged || !isDeepStrictEqual(merged.marks, marksOf(marks, text)))
      setMarks(marks, text, merged.marks);
    if (merged.isConfirmed) confirmed.push(text);
    const earlier = earlierStamp(text, changes);
    if (earlier) baseline.set(key, stampText(earlier));
  }
  const result = withConfirmed(translation, opened.english.sources, confirmed);
  write([
    ...namespaceFiles(root, folder, result, [...changes.keys()]),
    ...reviewFile(root, folder, marks),
  ]);
  if (folder.entries.size > 0) write([baselineFile(root, folder, result.texts, baseline)]);

  const changed = result.texts.filter(({ source }) => touched.has(source.key));
  const quality = qualityProblems(translation, changed);
  return {
    language,
    changes: merge.changes,
    kept: merge.kept,
    unchanged: rows.filter((row) => row.translation).length - changes.size,
    marked,
    confirmed: keysWith('outdated', confirmed),
    outdated: keysWith('outdated', result.texts).length,
    warnings: [...problems, ...quality],
    hasQualityWarnings: quality.length > 0,
  };
}

/** Writes a sheet's translations to the language's files: all of them or, on any error, none. */
export async function importSheet(
  root: string,
  name: string,
  file: string,
  options: MergeOptions = {},
): Promise<ImportResult> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}`);
  const sheet = await (await importFormat(file)).read(file);
  return changeFiles(root, (write) => importRows(root, name, sheet, options, write));
}
