import { createInstance, type i18n } from 'i18next';
import { baseLanguage } from '#schema/language.ts';
import type { PageTexts } from '#schema/page-data.ts';
import type { TextKey } from '#schema/text-keys.ts';

export type TextValues = Record<string, string | number>;
export type Translation = { text: string; fallback: boolean };

const namespace = 'translation';

export function createTranslator(tag: string, firm: string, digits?: string): i18n {
  const translator = createInstance();
  void translator.init({
    lng: tag,
    fallbackLng: baseLanguage,
    load: 'currentOnly',
    resources: {},
    initAsync: false,
    // A page receives its texts flat, under their full keys.
    keySeparator: false,
    nsSeparator: false,
    // React and the document template escape what they write.
    interpolation: { escapeValue: false, defaultVariables: { firm } },
  });
  translator.services.formatter?.add('number', (value: number, language = tag) => {
    // Starting Intl holds a slow phone for over 100 ms, and a small count needs only its digits.
    if (digits && /^\d{1,3}$/.test(String(value))) {
      const own = language === tag ? Array.from(digits) : [];
      return String(value).replace(/\d/g, (digit) => own[Number(digit)] ?? digit);
    }
    // Given only a language that it does not know, Intl would follow the visitor's device.
    return value.toLocaleString([language, baseLanguage]);
  });
  return translator;
}

export function addTexts(translator: i18n, { own, fallback }: PageTexts): void {
  // Shallow, because a deep merge or `addResources` would be slower for no gain on flat keys.
  const options = { silent: true, skipCopy: true };
  translator.addResourceBundle(baseLanguage, namespace, fallback, false, true, options);
  translator.addResourceBundle(translator.language, namespace, own, false, true, options);
}

function holds(translator: i18n, tag: string, name: string): boolean {
  return translator.getResource(tag, namespace, name) !== undefined;
}

/** A browser may not know a language's plural rules, and pick a form that the page does not hold. */
function pluralName(translator: i18n, tag: string, key: TextKey, count: number): string {
  const byRule = new Intl.PluralRules([tag, baseLanguage]).select(count);
  const names = [count === 0 ? 'zero' : byRule, byRule, 'other'].map((form) => `${key}_${form}`);
  return names.find((name) => holds(translator, tag, name)) ?? key;
}

export function translate(translator: i18n, key: TextKey, values: TextValues = {}): Translation {
  const { language } = translator;
  const fallback = ![key, `${key}_other`].some((name) => holds(translator, language, name));
  // English that stands in keeps its own plural rules and digits.
  const lng = fallback ? baseLanguage : language;
  const { count } = values;
  const name = typeof count === 'number' ? pluralName(translator, lng, key, count) : key;
  // "$t(…)" in a text is the writer's own words, not a call.
  const text = translator.t(name, { lng, replace: values, nest: false });
  if (text === key) throw new Error(`The text ${key} is not among this page's texts.`);
  return { text, fallback };
}
