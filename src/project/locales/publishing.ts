// What a build takes from each language.
import type { Language } from '#schema/language.ts';
import { withoutPlural, type Catalogue } from '#schema/text-keys.ts';
import type { Problem } from '../problems.ts';
import { isUnreviewed } from './marks.ts';
import type { English, Translation } from './read-locales.ts';
import { keysWith } from './review.ts';

/** A language with its own texts only. A plural is there with all its forms, or not at all. */
export type Locale = {
  language: Language;
  texts: Catalogue;
  /** The keys of the texts that make a page say that no person has reviewed it. */
  unreviewed?: Set<string>;
};

export type Coverage = {
  language: Language;
  translated: number;
  total: number;
  outdated: string[];
};

export function englishLocale({ language, folder }: English): Locale {
  const written = [...folder.entries].filter(([, { text }]) => text);
  return { language, texts: Object.fromEntries(written.map(([key, { text }]) => [key, text])) };
}

export function translatedLocale({ language, catalogue, texts, marks }: Translation): Locale {
  // What the package lends is a model's, and counts as missing here.
  const unreviewed = texts.filter((text) =>
    text.status === 'missing' ? language.unreviewed : isUnreviewed(marks, text),
  );
  const keys = new Set(unreviewed.map(({ source }) => source.key));
  const shown = Object.keys(catalogue).map(withoutPlural);
  return { language, texts: catalogue, unreviewed: new Set(shown.filter((key) => keys.has(key))) };
}

/** What the package lends it does not count. */
export const hasOwnText = ({ texts }: Translation): boolean =>
  texts.some(({ status }) => status !== 'missing');

export function unpublished({ folder }: Translation): Problem {
  return {
    severity: 'warning',
    file: folder.path,
    message: 'This language has no translated text yet, so it is not published.',
    fix: 'Translate one text or more, or remove the folder.',
  };
}

export function coverageOf({ language, texts }: Translation): Coverage {
  const translated = keysWith('translated', texts).length;
  return { language, translated, total: texts.length, outdated: keysWith('outdated', texts) };
}
