import MiniSearch, { type SearchOptions, type SearchResult } from 'minisearch';
import type { SearchEntry, SearchIndex } from '#schema/search.ts';
import { excerptOf, type Excerpt } from './excerpt.ts';
import { termOf, wordsOf } from './words.ts';

export type Result = Pick<SearchEntry, 'path' | 'area' | 'title'> & { excerpt: Excerpt };
/** `partly` says that no page has every word, so these have only some. */
export type Answer = { results: Result[]; partly: boolean };
export type Finder = (query: string) => Answer;

const boost = { title: 8, keywords: 6, description: 2, body: 1 };

/** Two letters, as in "UI", are a word of their own, not the start of another. */
const prefix = (term: string): boolean => term.length > 2;

function typosAllowedIn(term: string): number {
  if (term.length < 4 || /\d/.test(term)) return 0;
  return term.length < 6 ? 1 : 2;
}

/** How many of the words asked for stand in the page's title. */
function titleShare({ match, queryTerms }: SearchResult): number {
  const inTitle = Object.values(match).filter((fields) => fields.includes('title'));
  return Math.min(1, inTitle.length / queryTerms.length);
}

export async function createFinder({ entries, ignoredWords }: SearchIndex): Promise<Finder> {
  const ignored = new Set(wordsOf(ignoredWords).map(termOf));
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  // A site repeats its words, and folding them is most of the work.
  const terms = new Map<string, string>();
  function processTerm(word: string): string {
    const term = terms.get(word) ?? termOf(word);
    terms.set(word, term);
    return term;
  }

  const index = new MiniSearch({ fields: Object.keys(boost), tokenize: wordsOf, processTerm });
  await index.addAllAsync(
    entries.map(({ path, title, keywords, description, passages }) => ({
      id: path,
      title: title.text,
      keywords,
      description: description.text,
      body: passages.map(({ text }) => text).join(' '),
    })),
  );

  // Only a word that the site lacks is taken for a typo, or "train" would also find "brain".
  const fuzzy = (term: string): number =>
    index.search(term, { prefix }).length > 0 ? 0 : typosAllowedIn(term);

  function resultsOf(hit: SearchResult): Result[] {
    const entry = byPath.get(String(hit.id));
    if (!entry) return [];
    const { path, area, title, description, passages } = entry;
    const shown = titleShare(hit) === 1 ? [description] : [description, ...passages];
    const excerpt = excerptOf(shown, (word) => hit.terms.includes(processTerm(word)));
    return [{ path, area, title, excerpt }];
  }

  return (query) => {
    const words = wordsOf(query);
    const telling = words.filter((word) => !ignored.has(termOf(word)));
    const search = (combineWith: SearchOptions['combineWith']): SearchResult[] =>
      index.search((telling.length > 0 ? telling : words).join(' '), {
        boost,
        prefix,
        fuzzy,
        combineWith,
      });
    const whole = search('AND').sort((one, other) => titleShare(other) - titleShare(one));
    const partly = whole.length === 0;
    return { results: (partly ? search('OR') : whole).flatMap(resultsOf), partly };
  };
}
