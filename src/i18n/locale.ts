import { createContext, use } from 'react';
import { addressOf } from '#schema/addresses.ts';
import type { Language } from '#schema/language.ts';

export type PageLocale = { language: Language; base: string; firm: string };

export const LocaleContext = createContext<PageLocale | undefined>(undefined);

export function useLocale(): PageLocale {
  const locale = use(LocaleContext);
  if (!locale) throw new Error('Text and links need a LocaleContext around them.');
  return locale;
}

/** The address of an English path in the page's language. */
export function useAddress(path: string): string {
  const { base, language } = useLocale();
  return addressOf(base, language.tag, path);
}
