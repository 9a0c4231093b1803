import { use, useMemo } from 'react';
import { I18nContext } from 'react-i18next';
import { baseLanguage } from '#schema/language.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { translate, type TextValues } from './translator.ts';

/** Spread on an element, it makes a screen reader change voice for untranslated text. */
export type LanguageMark = { lang?: string; dir?: 'ltr' };

export type TextReader = {
  /** A plain string, for an attribute or an address. Prefer `<Text>`, which marks a fallback. */
  t: (key: TextKey, values?: TextValues) => string;
  read: (key: TextKey, values?: TextValues) => { text: string; mark: LanguageMark };
};

export const englishMark: LanguageMark = { lang: baseLanguage, dir: 'ltr' };

// A document keeps one language for life, so nothing subscribes to i18next's events, as
// `useTranslation` would for each of the hundreds of texts on a page.
export function useText(): TextReader {
  const { i18n } = use(I18nContext);
  return useMemo(
    () => ({
      t: (key, values) => translate(i18n, key, values).text,
      read(key, values) {
        const { text, fallback } = translate(i18n, key, values);
        return { text, mark: fallback ? englishMark : {} };
      },
    }),
    [i18n],
  );
}
