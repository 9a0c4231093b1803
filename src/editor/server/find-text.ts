// Finds a text by its words: for the search, and for a click in the preview.
import type { Language } from '#schema/language.ts';
import { withoutPlural } from '#schema/text-keys.ts';
import { termsOf } from '#schema/search-terms.ts';
import { TextRef } from '#schema/values.ts';
import type { Translation } from '#project/locales/read-locales.ts';
import { pathsIn, textOf, valueAt } from '../shared/values.ts';
import { locatorOf, type Spot } from './locate.ts';
import { allEntries, type Written } from './written.ts';
import type { Workspace } from './workspace.ts';
import type { Place } from '../shared/fields.ts';

const plain = (text: string): string => termsOf(text).join(' ');

/** A translation has the spot of its English. */
export type Found = Spot & { text: string; translation?: { language: Language; key: string } };

const mostFound = 100;

/** Looks through every form, and then the translations. Short texts come first, as the likeliest. */
export function searchTexts(
  written: Written,
  query: string,
  translations: Translation[] = [],
): { found: Found[]; total: number } {
  const words = termsOf(query);
  const firm = textOf(written.facts.site.firm);
  function matching(typed: string): string[] {
    const text = typed.replaceAll('{{firm}}', () => firm);
    const terms = plain(text);
    return words.length > 0 && words.every((word) => terms.includes(word)) ? [text] : [];
  }

  const inForms = allEntries(written).flatMap(({ place, title, value }) =>
    pathsIn(value).flatMap((path) => {
      const typed = valueAt(value, path);
      if (typeof typed !== 'string' || path.at(-1) === 'key') return [];
      return matching(typed).map((text) => ({ place, title, path, text }));
    }),
  );
  const locator = locatorOf(written);
  const translated = translations.flatMap(({ language, texts }) =>
    texts.flatMap(({ source: { key }, slots }) => {
      // The forms of a plural are one text.
      const [text] = slots.flatMap((slot) => matching(slot.text));
      const spot = locator.ofText(key);
      return text && spot ? { ...spot, text, translation: { language, key } } : [];
    }),
  );
  const found = [inForms, translated].flatMap((some: Found[]) =>
    some.toSorted((one, other) => one.text.length - other.text.length),
  );
  return { found: found.slice(0, mostFound), total: found.length };
}

/** What was clicked: its words, in the preview at this URL, beside the form at `place`. */
export type Click = { words: string; preview: string; place?: Place };

export function textClicked(
  { trials }: Workspace,
  { words, preview, place }: Click,
): { key?: string; spot?: Spot } {
  const { pathname, searchParams } = new URL(preview, 'http://localhost');
  const site =
    trials.sites().find(({ id }) => id === searchParams.get('version')) ?? trials.sites()[0];
  const page = site?.plan.pages.find(({ url }) => site.plan.settings.base + url === pathname);
  const clicked = plain(words);
  if (!site || !page || !clicked) return {};

  const locator = locatorOf(site.written, place);
  const own = site.textPages().pages.find(({ path }) => path === page.path)?.keys ?? [];
  const ranked = [...own, ...page.shellKeys].flatMap((key) => {
    const typed = page.texts.written(new TextRef(key)).text;
    const text = typed
      ? plain(page.texts.read(new TextRef(key)).text.replace(/\{\{.*?\}\}/g, ''))
      : '';
    // A paragraph is a part of its text, and a text with a placeholder a part of what is shown.
    const isNear =
      text && (` ${text} `.includes(` ${clicked} `) || ` ${clicked} `.includes(` ${text} `));
    const share = Math.min(text.length, clicked.length) / Math.max(text.length, clicked.length);
    return isNear
      ? { key: withoutPlural(key), rank: share + (text.includes(clicked) ? 1 : 0) }
      : [];
  });
  const [best] = ranked.toSorted((one, other) => other.rank - one.rank);
  if (best) return { key: best.key, spot: locator.ofText(best.key) };
  // A fact, such as a phone number.
  return { spot: searchTexts(site.written, words).found[0] };
}
