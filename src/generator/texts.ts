import { baseLanguage } from '#schema/language.ts';
import type { PageTexts } from '#schema/page-data.ts';
import { withoutPlural, type Catalogue, type TextGroup, type TextKey } from '#schema/text-keys.ts';
import { Derived, KeywordsRef, TextRef } from '#schema/values.ts';
import { addTexts, createTranslator, translate, type Translation } from '#i18n/translator.ts';
import type { Phrase } from '#pages/declaration.ts';
import { withoutMarkdown } from '#project/locales/markdown.ts';
import type { Locale } from '#project/locales/publishing.ts';

/** The texts of one language, with English behind them. */
export type Texts = {
  /** Of a Markdown text, the words alone. */
  read: (phrase: Phrase) => Translation;
  /** As it stands in its file, with no placeholder filled. */
  written: (text: TextRef) => Translation;
  keysUnder: (group: TextGroup) => string[];
  gather: (keys: string[]) => PageTexts;
  /** The part of these texts, from 0 to 1 by their English length, that is not translated. */
  untranslatedShare: (keys: string[]) => number;
  /** Whether any of these awaits a review. Undefined if none of them is translated. */
  isUnreviewed: (keys: string[]) => boolean | undefined;
};

/** Holds the keywords of each kind of page, by its name in `pages.ts`. No page is sent them. */
export const keywordsGroup = 'search:search.keywords';

export function isUnder(group: string, key: string): boolean {
  return key.startsWith(group + (group.includes(':') ? '.' : ':'));
}

/** Every text that some props hold, but for those in a part that `skip` picks out. */
export function textKeysIn(value: unknown, skip?: (part: object) => boolean): string[] {
  const keys: string[] = [];
  function visit(part: unknown): void {
    if (typeof part !== 'object' || part === null || part instanceof KeywordsRef) return;
    if (part instanceof TextRef) keys.push(part.textKey);
    else if (!skip?.(part)) {
      const inside = Object.values(part);
      // A record's own texts come before those of the records in it, as they do on the page.
      for (const each of inside) if (each instanceof TextRef) visit(each);
      for (const each of inside) if (!(each instanceof TextRef)) visit(each);
    }
  }
  visit(value);
  return keys;
}

/** The texts that some props hold only as what the build has made from them. */
export function unsentKeysIn(props: object): Set<string> {
  const sent = new Set(textKeysIn(props, (part) => part instanceof Derived));
  return new Set(textKeysIn(props).filter((key) => !sent.has(key)));
}

/** A word joiner between its braces keeps i18next from filling what looks like a placeholder. */
const asTyped = (code: string): string => code.replaceAll('{{', '{\u2060{');

/** Puts the forms of a plural together under its key. */
function byKey(catalogue: Catalogue, markdownKeys: Set<string>): Map<string, Catalogue> {
  const grouped = new Map<string, Catalogue>();
  for (const [name, text] of Object.entries(catalogue)) {
    const key = withoutPlural(name);
    const words = markdownKeys.has(key) ? withoutMarkdown(text, asTyped) : text;
    grouped.set(key, { ...grouped.get(key), [name]: words });
  }
  return grouped;
}

export function textsOf(
  locale: Locale,
  english: Locale,
  firm: string,
  markdownKeys = new Set<string>(),
): Texts {
  const { tag } = locale.language;
  const sources = byKey(english.texts, markdownKeys);
  const own = byKey(locale.texts, markdownKeys);
  const allKeys = [...sources.keys()];
  const groups = new Map<TextGroup, string[]>();

  function gather(keys: string[]): PageTexts {
    const texts: PageTexts = {};
    for (const key of keys) {
      const forms = own.get(key) ?? sources.get(key) ?? {};
      // A browser that lacks a language's plural rules may ask for a form that it does not have.
      // i18next then takes the bare key.
      const other = forms[`${key}_other`];
      for (const [name, text] of Object.entries(other ? { ...forms, [key]: other } : forms)) {
        const colon = name.indexOf(':');
        const language = (texts[own.has(key) ? tag : baseLanguage] ??= {});
        (language[name.slice(0, colon)] ??= {})[name.slice(colon + 1)] = text;
      }
    }
    return texts;
  }

  const translator = createTranslator(tag, firm);
  addTexts(translator, gather(allKeys));

  // Heads, structured data and search ask for the same texts, and i18next is slow.
  const translations = new Map<string, Translation>();

  function read(phrase: Phrase): Translation {
    if (phrase instanceof TextRef || typeof phrase === 'string') {
      const key = phrase instanceof TextRef ? (phrase.textKey as TextKey) : phrase;
      const translation = translations.get(key) ?? translate(translator.t, tag, key);
      translations.set(key, translation);
      return translation;
    }
    const values = Object.entries(phrase.values).map(
      ([name, part]) => [name, typeof part === 'number' ? part : read(part).text] as const,
    );
    return translate(translator.t, tag, phrase.key, Object.fromEntries(values));
  }

  const lengthOf = (keys: string[]): number =>
    keys.reduce((sum, key) => sum + Object.values(sources.get(key) ?? {}).join('').length, 0);

  return {
    read,
    written: ({ textKey }) => ({
      text: locale.texts[textKey] ?? english.texts[textKey] ?? '',
      fallback: !own.has(textKey),
    }),
    gather,
    keysUnder(group) {
      const keys =
        groups.get(group) ??
        allKeys.filter((key) => isUnder(group, key) && !isUnder(keywordsGroup, key));
      groups.set(group, keys);
      return keys;
    },
    isUnreviewed: (keys) =>
      keys.some((key) => own.has(key))
        ? keys.some((key) => locale.unreviewed?.has(key))
        : undefined,
    untranslatedShare: (keys) =>
      lengthOf(keys.filter((key) => !own.has(key))) / Math.max(1, lengthOf(keys)),
  };
}
