import { createInstance, type i18n } from 'i18next';
import { baseLanguage } from '#schema/language.ts';
import type { PageTexts } from '#schema/page-data.ts';
import type { TextKey } from '#schema/text-keys.ts';

export type TextValues = Record<string, string | number>;
export type Translation = { text: string; fallback: boolean };

const namespace = 'translation';

export function createTranslator(tag: string, firm: string): i18n {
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
  return translator;
}

export function addTexts(translator: i18n, { own, fallback }: PageTexts): void {
  // Shallow, because a deep merge or `addResources` would be slower for no gain on flat keys.
  const options = { silent: true, skipCopy: true };
  translator.addResourceBundle(baseLanguage, namespace, fallback, false, true, options);
  translator.addResourceBundle(translator.language, namespace, own, false, true, options);
}

export function translate(translator: i18n, key: TextKey, values: TextValues = {}): Translation {
  const { count } = values;
  const { res, usedLng } = translator.t(key, {
    replace: values,
    ...(typeof count === 'number' && { count }),
    // "$t(…)" in a text is the writer's own words, not a call.
    nest: false,
    returnDetails: true,
  });
  if (res === key) throw new Error(`The text ${key} is not among this page's texts.`);
  return { text: res, fallback: usedLng !== translator.language };
}
