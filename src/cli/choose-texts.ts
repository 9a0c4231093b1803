import type { ReviewedText } from '#project/locales/review.ts';
import { canonicalTag } from '#project/locales/language.ts';
import type { TextPages } from '#generator/text-pages.ts';

/** The flags that narrow a command to some of a language's texts. */
export type Narrowing = {
  missing?: boolean;
  outdated?: boolean;
  page?: string[];
  skipSamples?: boolean;
};

export const needsPages = ({ page, skipSamples }: Narrowing): boolean =>
  Boolean(page || skipSamples);

/** The site's plan is slow to load, so only a command that needs it does. */
export async function loadTextPages(root: string): Promise<TextPages> {
  return (await import('#generator/text-pages.ts')).textPagesOf(root);
}

/** With `pages`, the texts that more visitors meet come first. */
export function chooseTexts(
  texts: ReviewedText[],
  name: string,
  { missing, outdated, page, skipSamples }: Narrowing,
  pages: TextPages | undefined,
): ReviewedText[] {
  const wanted = [missing && 'missing', outdated && 'outdated'].filter(Boolean);
  const chosen = texts.filter(({ status }) => wanted.length === 0 || wanted.includes(status));
  if (!pages) return chosen;
  const onPages = page?.map((url) => pages.keysAt(url, canonicalTag(name) ?? name));
  return chosen
    .filter(({ source }) => onPages?.some((keys) => keys.has(source.key)) ?? true)
    .filter(({ source }) => !skipSamples || !pages.placeOf(source.key).isSample)
    .map((text) => ({ text, rank: pages.rankOf(text.source.key) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ text }) => text);
}
