import type { Guidance } from '#schema/fields.ts';
import { baseLanguage } from '#schema/language.ts';
import { plainDigits } from '#schema/search-terms.ts';
import type { Explanation, Problem } from '../problems.ts';
import type { Glossary } from './glossary.ts';
import { guidanceOf } from './guidance.ts';
import { familyOf } from './language.ts';
import { marksOf, type WarningKind } from './marks.ts';
import type { Translation } from './read-locales.ts';
import type { ReviewedText } from './review.ts';
import { lengthOf, wordsIn } from './text-checks.ts';

/** A warning about a text that is fit to show. `key` is that of its plural form, if it has forms. */
export type QualityWarning = Explanation & { kind: WarningKind; key: string };

type Warning = Omit<QualityWarning, 'key'>;

/** However a language groups thousands and marks decimals: "1,500.5" and "1 500,5" are one. */
function numbersIn(text: string): string[] {
  const found = plainDigits(text).match(/\d+(?:[,.'’٬ \u00a0\u202f]\d{3}(?!\d))*(?:[.,٫]\d+)*/g);
  return (found ?? []).map((number) =>
    number.replace(/\D(?=\d{3}(?!\d))/g, '').replace(/\D/g, '.'),
  );
}

const numberWords =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
const tens = 'thirty forty fifty sixty seventy eighty ninety hundred'.split(' ');

/** What English gives as a word, or as an hour after noon, may come back as other digits. */
function impliedNumbers(english: string): string[] {
  const words: string[] = english.toLowerCase().match(/[a-z]+/g) ?? [];
  const hours = [...english.matchAll(/(\d+)(?::\d+)?\s?pm\b/gi)].map(
    ([, hour]) => Number(hour) + 12,
  );
  return [
    ...numberWords.flatMap((word, number) => (words.includes(word) ? number : [])),
    ...tens.flatMap((word, at) => (words.includes(word) ? 30 + 10 * at : [])),
    ...hours,
  ].map(String);
}

/** Many languages spell out the numbers up to this one. */
const largestSpelt = 12;

function numberWarnings(text: string, english: string, isPlural: boolean): Warning[] {
  const [wanted, found] = [new Set(numbersIn(english)), new Set(numbersIn(text))];
  // "2 places" is as right as "Two places" in a form of its own.
  const implied = [...impliedNumbers(english), ...(isPlural ? ['0', '1', '2'] : [])];
  const added = [...found].filter((number) => !wanted.has(number) && !implied.includes(number));
  const lost = [...wanted].filter((number) => !found.has(number));
  if (added.length === 0 && lost.every((number) => Number(number) <= largestSpelt)) return [];
  const listed = (numbers: string[]): string => numbers.join(', ') || 'none';
  return [
    {
      kind: 'number',
      message: `A number differs: the English has ${listed(lost)} where the translation has ${listed(added)}.`,
      fix: 'Write the same numbers as the English.',
    },
  ];
}

function englishWarnings(text: string, english: string, glossary: Glossary): Warning[] {
  const linesOf = (words: string): string[] => words.split('\n').map((line) => line.trim());
  const own = linesOf(english);
  // A word in capitals, or with one inside, is a name in every language: "PDF", "iOS".
  const hasWords = (line: string): boolean =>
    /(?<![\p{L}@./])\p{L}\p{Ll}{2,}(?![\p{L}@]|\.\p{L})/u.test(glossary.find(line).rest);
  const left = linesOf(text).find((line) => own.includes(line) && hasWords(line));
  if (left === undefined) return [];
  return [{ kind: 'english', message: `This is left in English: "${left}"`, fix: 'Translate it.' }];
}

function lengthWarnings(length: number, { limit }: Guidance): Warning[] {
  if (!limit || length <= limit) return [];
  const message = `It has ${length} characters, and its place has room for ${limit}.`;
  return [{ kind: 'length', message, fix: 'Shorten it.' }];
}

function termWarnings(text: string, english: string, glossary: Glossary): Warning[] {
  const departing = glossary.find(english).terms.filter((term) => !glossary.has(text, term));
  return departing.map(({ kind, english: term, approved }) => ({
    kind,
    message:
      kind === 'name'
        ? `The name "${term}" is not to be translated, and it is not here.`
        : `The glossary has "${approved.join('" or "')}" for "${term}", and it is not here.`,
    fix: `Use "${approved[0]}".`,
  }));
}

/** All of a text's warnings, accepted or not. */
export function warningsOf(
  { source, slots }: ReviewedText,
  { glossary, language }: Pick<Translation, 'glossary' | 'language'>,
): QualityWarning[] {
  const written = slots.filter(({ text }) => text);
  if (written.length === 0) return [];
  const guidance = guidanceOf(source);
  // Search words are chosen afresh in each language.
  if (guidance.kind === 'keywords') return [];
  const mayStay = guidance.kind === 'name' || familyOf(language.tag) === baseLanguage;
  return written.flatMap((slot) => {
    const [text, english] = [wordsIn(slot.text, source), wordsIn(slot.english, source)];
    return [
      ...numberWarnings(text, english, slot.form !== undefined),
      ...(mayStay ? [] : englishWarnings(text, english, glossary)),
      ...lengthWarnings(lengthOf(slot.text, source), guidance),
      ...(text === english ? [] : termWarnings(text, english, glossary)),
    ].map((warning) => ({ ...warning, key: slot.key }));
  });
}

export function openWarnings(text: ReviewedText, translation: Translation): QualityWarning[] {
  const { accepted } = marksOf(translation.marks, text);
  return warningsOf(text, translation).filter(({ kind }) => !accepted.includes(kind));
}

/** The warnings that nobody has accepted. A build does not look for them. */
export function qualityProblems(translation: Translation, texts = translation.texts): Problem[] {
  const { folder } = translation;
  return texts.flatMap((text) =>
    openWarnings(text, translation).map(({ kind, key, message, fix }) => ({
      severity: 'warning',
      file: folder.path,
      ...folder.entries.get(key)?.place(),
      key,
      message,
      fix: `${fix} If it is right as it is: npm run locales -- accept ${folder.tag} ${text.source.key} ${kind}`,
    })),
  );
}
