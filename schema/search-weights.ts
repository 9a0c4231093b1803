import type { SearchEntry } from './page-data.ts';
import { joinedPairs, partsOf, termsOf } from './search-terms.ts';

/** What a word counts for, by where it stands. No number of mentions adds up to a name. */
const worth = { title: 24, keywords: 20, hints: 9, description: 5, mention: 2, mentions: 3 };

const betweenKeywords = /[,;،؛、，\n]/;
const hyphenated = /\p{L}+(?:[-/]\p{L}+)+/gu;

/** How much each term of a page says about it, as a whole number. */
export function weightsOf(entry: SearchEntry, ignored: Set<string>): Map<string, number> {
  const weights = new Map<string, number>();
  function add(terms: string[], weight: number): void {
    for (const term of terms) weights.set(term, Math.max(weights.get(term) ?? 0, weight));
  }
  const isTelling = (term: string): boolean => !ignored.has(term);

  function addName(name: string, weight: number): void {
    const terms = termsOf(name);
    const telling = terms.filter(isTelling);
    // "Design" says more about "Design" than about "Design thinking in product teams".
    const share = (parts: number): number => Math.round(weight * (0.4 + 0.6 / Math.max(1, parts)));
    add([...terms, ...partsOf(name)], share(telling.length || terms.length));
    add([...joinedPairs(terms), ...joinedPairs(telling)], share(telling.length - 1));
  }

  const termsIn = (text: string): string[] =>
    [
      ...termsOf(text),
      ...partsOf(text),
      ...(text.match(hyphenated) ?? []).flatMap((word) => joinedPairs(termsOf(word))),
    ].filter(isTelling);

  for (const term of entry.passages.flatMap(({ text }) => termsIn(text)))
    weights.set(term, weights.has(term) ? worth.mentions : worth.mention);
  add(termsIn(entry.description.text), worth.description);
  for (const field of ['hints', 'keywords'] as const)
    for (const name of entry[field]?.split(betweenKeywords) ?? []) addName(name, worth[field]);
  addName(entry.title.text, worth.title);
  return weights;
}
