import type { Explanation } from '../problems.ts';
import { nearest } from '../spelling.ts';
import type { PluralRules } from './language.ts';
import { lostTargets, readMarkdown, strayMarkup, withoutCode } from './markdown.ts';
import type { Slot, SourceText } from './source-texts.ts';

const placeholder = /\{\{([^{}]*)\}\}/g;
const tag = /<(\/?)([a-z][\w-]*)\s*(\/?)>/gi;

/** Splits a text so that every second piece is a placeholder or a tag. */
export const markup = /(\{\{[^{}]*\}\}|<\/?[a-z][\w-]*\s*\/?>)/i;

/** What a visitor reads, without the placeholders, the tags and any Markdown marks. */
export function wordsIn(text: string, { markdown }: Pick<SourceText, 'markdown'>): string {
  return (markdown ? withoutCode(text) : text).replace(placeholder, '').replace(tag, '');
}

const graphemes = new Intl.Segmenter();

/** That of its longest line. A letter with its tone marks counts once. */
export function lengthOf(text: string, source: Pick<SourceText, 'markdown'>): number {
  const countIn = (line: string): number =>
    /\P{ASCII}/u.test(line) ? [...graphemes.segment(line)].length : line.length;
  return Math.max(...wordsIn(text, source).split('\n').map(countIn));
}

export type Placeholder = { written: string; name: string; format: string };

export function placeholdersIn(text: string): Placeholder[] {
  return [...text.matchAll(placeholder)].map(([written, inside = '']) => {
    const [name = '', ...format] = inside.split(',').map((part) => part.trim());
    return { written, name, format: format.join(',') };
  });
}

/** As in `{firm}` or `{{firm}`. */
const wrongBraces = /(?<!\{)(?!\{\{\s*\w+\s*\}\}(?!\}))\{+\s*(\w+)\s*\}+/g;

/** What looks like a placeholder in an English text, but shows as typed. */
export function unfilledIn(
  text: string,
  filled: string[] | undefined,
): (Explanation & { written: string })[] {
  const names = ['firm', ...(filled ?? [])];
  const isFilled = ({ name, format }: Placeholder): boolean => {
    // i18next takes `{{- firm}}` for `{{firm}}`.
    const plain = name.replace(/^-\s*/, '');
    if (!names.includes(plain)) return !filled && !nearest(plain, names);
    return !format || format.startsWith('number');
  };
  const mistakes = new Map([
    ...placeholdersIn(text)
      .filter((each) => !isFilled(each))
      .map(({ written, name }) => [written, name] as const),
    ...[...text.matchAll(wrongBraces)]
      .map(([written, name = '']) => [written, name] as const)
      .filter(([, name]) => names.includes(name.toLowerCase())),
  ]);
  const choices = names.map((name) => `{{${name}}}`).join(', ');
  return [...mistakes].map(([written, name]) => {
    const guess = nearest(name, names);
    return {
      written,
      message: `The site does not fill in ${written}, so visitors see it as typed.`,
      fix: `${guess ? `Did you mean {{${guess}}}? ` : ''}This text can use: ${choices}.`,
    };
  });
}

/** The names of the tags that open and close properly, and of those that do not. */
export function tagsIn(text: string): { whole: string[]; broken: string[] } {
  const whole: string[] = [];
  const broken: string[] = [];
  const open: string[] = [];
  for (const [, closes, name = '', standsAlone] of text.matchAll(tag)) {
    if (standsAlone) whole.push(name);
    else if (!closes) open.push(name);
    else if (open.at(-1) === name) whole.push(...open.splice(-1));
    else broken.push(name);
  }
  return { whole, broken: [...broken, ...open] };
}

/** "One result" needs no number, unless the language also uses that form for 21, as Russian does. */
function mayDropCount({ form }: Slot, rules: PluralRules): boolean {
  return form !== undefined && (rules.get(form) ?? []).every((number) => number <= 2);
}

/**
 * A form for several numbers that shows none, where no placeholder of its English is lost: French
 * says "one" of 0 too. Only a warning, since files that have it have been published.
 */
export function lostCount(
  { form, text }: Slot & { text: string },
  slots: Slot[],
  source: SourceText,
  rules: PluralRules,
): Explanation[] {
  const countIn = (words: string): Placeholder | undefined =>
    placeholdersIn(words).find(({ name }) => name === 'count');
  const hasZero = slots.some((slot) => slot.form === 'zero');
  const numbers = (form && rules.get(form)?.filter((number) => number > 0 || !hasZero)) ?? [];
  const count = countIn(source.text);
  if (numbers.length < 2 || !count || countIn(text)) return [];
  return [
    {
      message: `This form is shown for ${numbers.join(', ')}, but does not say which.`,
      fix: `Put ${count.written} in it.`,
    },
  ];
}

function spellingsOf(placeholders: Placeholder[]): string[] {
  return [...new Set(placeholders.map(({ written }) => written))];
}

function placeholderErrors(
  text: string,
  slot: Slot,
  source: SourceText,
  rules: PluralRules,
): Explanation[] {
  const found = placeholdersIn(text);
  const anyForm = Object.values(source.forms ?? {}).join(' ');
  const allowed = placeholdersIn(`${source.text} ${anyForm} {{firm}}`);
  const choices = spellingsOf(allowed)
    .filter((each) => !source.unfilled.has(each))
    .join(', ');
  const foundNames = new Set(found.map(({ name }) => name));
  const allowedForms = new Set(
    allowed.flatMap(({ name, format }) => [`${name},`, `${name},${format}`]),
  );

  const lost = placeholdersIn(slot.english)
    .filter(({ name, written }) => !foundNames.has(name) && !source.unfilled.has(written))
    .filter(({ name }) => name !== 'count' || !mayDropCount(slot, rules));
  const invented = found.filter(({ name, format }) => !allowedForms.has(`${name},${format}`));
  return [
    ...spellingsOf(lost).map((written) => ({
      message: `The placeholder ${written} is lost.`,
      fix: `Put ${written} in the translation, spelt as in English. The site fills it in.`,
    })),
    ...spellingsOf(invented).map((written) => ({
      message: `The placeholder ${written} is not in the English text.`,
      fix: `Never translate what is between the braces. This text can use: ${choices}.`,
    })),
  ];
}

function tagErrors(text: string, { english }: Slot): Explanation[] {
  const [wanted, found] = [tagsIn(english), tagsIn(text)];
  const [whole, broken] = [new Set(found.whole), new Set(found.broken)];
  const known = new Set([...wanted.whole, ...wanted.broken]);
  const lost = wanted.whole.filter((name) => !whole.has(name) || broken.has(name));
  const invented = [...whole, ...broken].filter((name) => !known.has(name));
  return [
    ...[...new Set(lost)].map((name) => ({
      message: `The tag <${name}> is lost, or not closed.`,
      fix: `Put <${name}> before and </${name}> after the words that it marks in English.`,
    })),
    ...[...new Set(invented)].map((name) => ({
      message: `The tag <${name}> is not in the English text.`,
      fix: 'Remove it, or spell it as in English. Never translate the name of a tag.',
    })),
  ];
}

/** The placeholders and tags that a translation has lost or invented. */
export function markupErrors(
  text: string,
  slot: Slot,
  source: SourceText,
  rules: PluralRules,
): Explanation[] {
  if (source.markdown) {
    const { errors } = readMarkdown(text);
    if (errors.length > 0) return errors;
    const english = withoutCode(slot.english);
    return placeholderErrors(withoutCode(text), { ...slot, english }, source, rules);
  }
  if (!/[{<]/.test(text + slot.english)) return [];
  return [...placeholderErrors(text, slot, source, rules), ...tagErrors(text, slot)];
}

/** What is amiss in a translation that is still fit to show. */
export function markupWarnings(
  text: string,
  { english }: Slot,
  source: SourceText,
  language: string,
): Explanation[] {
  if (source.markdown) return lostTargets(text, english, language);
  // What it only copies from English has had its warning there.
  const stray = strayMarkup(text);
  return stray && !strayMarkup(english) ? [stray] : [];
}

const beyondWindows1252 = /[^\p{ASCII}\u00a0-\u00ff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/u;
const misreadUtf8 = /Ã[\u00a1-\u00bf]|â€|á[º»]\P{ASCII}|(?:[ØÙ]\P{ASCII}){2}|Æ™|É[“—]/u;
const spreadsheetError = /^(#(NAME\?|VALUE!|REF!|DIV\/0!|N\/A|NUM!|ERROR!|NOM\?)|Err:\d{3})$/;

function hasLostLetters(text: string, english: string, before: string): boolean {
  // A legacy encoding would have destroyed such a letter too, so the question marks are meant.
  if (!text.includes('?') || beyondWindows1252.test(text)) return false;
  const replacesLetter = (mark: RegExpExecArray): boolean =>
    /\P{ASCII}/u.test(before.charAt(mark.index));
  if (text.length === before.length && [...text.matchAll(/\?/g)].some(replacesLetter)) return true;
  const words = text.replace(/\S+/g, (word) => (/\/|\w=/.test(word) ? '' : word));
  const sign = english.includes('?') ? /\?\p{L}|\?{3}/u : /\?\p{L}|\?{2}|\p{L}\? \p{Ll}/u;
  return sign.test(words) && !sign.test(english);
}

/** Harm that a program did to a text before it reached us, and that no reading can undo. */
export function damageIn(text: string, english: string, before = ''): Explanation | undefined {
  if (hasLostLetters(text, english, before)) {
    return {
      message: 'Letters have turned into "?": the text was saved in a legacy encoding ("ANSI").',
      fix: 'Go back to a copy that has the letters, and save it as UTF-8 ("CSV UTF-8" in Excel).',
    };
  }
  if (misreadUtf8.test(text) && !misreadUtf8.test(english)) {
    return {
      message: 'Letters are garbled, as in "Ã©" for "é": UTF-8 was opened in a legacy encoding.',
      fix: 'Go back to a copy that has the letters, and choose UTF-8 when you open it.',
    };
  }
  if (spreadsheetError.test(text)) {
    return {
      message: `A spreadsheet took this text for a formula, and left ${text} in its place.`,
      fix: "Type the text again, with an apostrophe (') before it.",
    };
  }
  return undefined;
}
