import type { SearchEntry, SearchIndex, SearchTexts, SearchWords } from '#schema/page-data.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { searchTextsFile, searchWordsFile } from '#schema/urls.ts';
import {
  isBetweenPairs,
  joinedPairs,
  stemmerOf,
  termOf,
  termsOf,
  wordFileOf,
} from '#schema/search-terms.ts';
import { weightsOf } from '#schema/search-weights.ts';
import { excerptOf, type Excerpt } from './excerpt.ts';
import { Vocabulary, type Matches } from './vocabulary.ts';

export type Result = Pick<SearchEntry, 'path' | 'area' | 'title'> & { excerpt?: Excerpt };
/** `partly` says that no page has every word, so these have only some. */
export type Answer = { query: string; results: Result[]; partly: boolean };
export type Engine = (query: string) => Promise<Answer>;
/** Reads one of the files that lie beside a large site's index. */
export type LoadFile = (name: string) => Promise<unknown>;

/** Most visitors come for these, so they lead where pages match alike. */
const areaBoosts: Partial<Record<TextKey, number>> = {
  'search:areas.services': 1.2,
  'search:areas.security': 1.2,
  'search:areas.training': 1.2,
  'search:areas.blog': 0.8,
};

/** On a large site, each excerpt is a download. Later results show their titles alone. */
const mostExcerptsLoaded = 6;
/** Past the first few, a page that lacks a word is listed only if it scores near the best. */
const partial = { alwaysListed: 5, shareOfBest: 0.4 };
/** What two words add by standing together, as they do in the query. */
const pairBonus = 0.7;

/** A word of the query, with its score on each page that has it. */
type Word = { matches: Matches; scores: Map<SearchEntry, number>; isGuess: boolean };
type Hit = { entry: SearchEntry; score: number; isWhole: boolean; isReal: boolean };

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** `pairs` has the scores of each word joined to the next. A page may lack a `spare` word. */
function rank(entries: SearchEntry[], words: Word[], pairs: Word[], spare: boolean[]): Hit[] {
  // The fewer pages have a word, the more it tells. One that none has tells nothing.
  const rarities = words.map(({ scores }, at) => {
    const pages = scores.size || (pairs[at - 1]?.scores.size ?? 0) + (pairs[at]?.scores.size ?? 0);
    return pages && Math.log(2 + entries.length / pages);
  });
  const hits = entries.flatMap((entry): Hit[] => {
    const scoreOf = (word: Word | undefined): number => word?.scores.get(entry) ?? 0;
    const scores = words.map((word, at) => {
      const joined = Math.max(scoreOf(pairs[at - 1]), scoreOf(pairs[at]));
      return Math.max(scoreOf(word), joined) + joined * pairBonus;
    });
    if (!scores.some(Boolean)) return [];
    const share = sum(rarities.filter((_, at) => scores[at])) / sum(rarities);
    const total = sum(scores.map((score, at) => score * (rarities[at] ?? 0)));
    return [
      {
        entry,
        score: total * share ** 2 * (areaBoosts[entry.area] ?? 1),
        isWhole: scores.every(
          (score, at) => score || (spare[at] && scores[at - 1] && scores[at + 1]),
        ),
        isReal: [...words, ...pairs].some((word) => !word.isGuess && scoreOf(word)),
      },
    ];
  });
  const best = Math.max(...hits.map(({ score }) => score));
  return hits
    .sort((one, other) => +other.isReal - +one.isReal || other.score - one.score)
    .filter(
      ({ isWhole, score }, position) =>
        isWhole || position < partial.alwaysListed || score >= best * partial.shareOfBest,
    );
}

export async function createEngine(index: SearchIndex, loadFile: LoadFile): Promise<Engine> {
  const { entries, pagesHash } = index;
  const ignored = new Set(termsOf(index.ignoredWords));
  const stemsOf = stemmerOf(index.language);
  const vocabulary = new Vocabulary(stemsOf);
  const pagesWith = new Map<string, Map<SearchEntry, number>>();

  function add(term: string, entry: SearchEntry, weight: number): void {
    vocabulary.add(term);
    const pages = pagesWith.get(term) ?? new Map<SearchEntry, number>();
    pagesWith.set(term, pages.set(entry, weight));
  }
  for (const [position, entry] of entries.entries()) {
    for (const [term, weight] of weightsOf(entry, ignored)) add(term, entry, weight);
    // Lets a slow phone show what is being typed.
    if (position % 10 === 9) await new Promise((resolve) => setTimeout(resolve));
  }

  const files = new Map<string, unknown>();
  async function load<File>(name: string): Promise<File> {
    if (!files.has(name)) files.set(name, await loadFile(name));
    return files.get(name) as File;
  }

  async function loadWords(terms: string[]): Promise<void> {
    const names = terms.flatMap(stemsOf).map((stem) => searchWordsFile(wordFileOf(stem)));
    const wanted = pagesHash ? [...new Set(names)].filter((name) => !files.has(name)) : [];
    await Promise.all(
      wanted.map(async (name) => {
        const file = await load<SearchWords>(name);
        if (file.pagesHash !== pagesHash) throw new Error('The site has been published again.');
        for (const [term, weight, ...steps] of file.words) {
          let at = 0;
          for (const entry of steps.map((step) => entries[(at += step)]))
            if (entry) add(term, entry, weight);
        }
      }),
    );
  }

  function wordOf(matches: Matches, isGuess = false): Word {
    const scores: Word['scores'] = new Map();
    for (const [term, closeness] of matches)
      for (const [entry, weight] of pagesWith.get(term) ?? [])
        scores.set(entry, Math.max(scores.get(entry) ?? 0, weight * closeness));
    return { matches, scores, isGuess };
  }

  /** Only a word that the site lacks is taken for a typo, or "train" would also find "brain". */
  async function lookUp(term: string): Promise<Word[]> {
    const matches = vocabulary.matches(term);
    if (matches.size > 0) return [wordOf(matches)];
    const guesses = vocabulary.guesses(term);
    const parts = guesses.size > 0 ? undefined : vocabulary.parts(term);
    await loadWords(parts ?? [...guesses.keys()].slice(0, 1));
    return parts?.map((part) => wordOf(vocabulary.forms(part))) ?? [wordOf(guesses, true)];
  }

  /** The words that count. "Sign up" and "on line" keep their little word, joined to the other. */
  function tellingTerms(query: string): string[] {
    const typed = termsOf(query);
    const telling = typed.filter((term) => !ignored.has(term));
    if (telling.length === 0) return typed;
    if (telling.length > 1) return [...new Set(telling)];
    const joins = joinedPairs(typed).filter(
      (join, at) =>
        ignored.has(typed[at] ?? '') !== ignored.has(typed[at + 1] ?? '') && pagesWith.has(join),
    );
    return [...new Set([...telling, ...joins])];
  }

  async function textsOf(entry: SearchEntry, position: number): Promise<SearchTexts | undefined> {
    if (!pagesHash) return entry;
    if (position >= mostExcerptsLoaded) return undefined;
    // A result is still of use without its excerpt.
    return load<SearchTexts>(searchTextsFile(entry.path)).catch(() => undefined);
  }

  return async (query) => {
    const terms = tellingTerms(query);
    await loadWords([...terms, ...joinedPairs(terms)]);
    const words = (await Promise.all(terms.map(lookUp))).flat();
    const pairs = (words.length === terms.length ? joinedPairs(terms) : []).map((pair) =>
      wordOf(vocabulary.forms(pair)),
    );
    const hits = rank(entries, words, pairs, pairs.length > 0 ? terms.map(isBetweenPairs) : []);
    const isFound = (word: string): boolean =>
      [...words, ...pairs].some(({ matches }) => matches.has(termOf(word)));

    const results = hits.map(async ({ entry }, position): Promise<Result> => {
      const { path, area, title } = entry;
      const texts = await textsOf(entry, position);
      if (!texts) return { path, area, title };
      // A page that is named for the query is best told by its description.
      const named = termsOf(title.text);
      const isNamed = words.every(({ matches }) => named.some((term) => matches.has(term)));
      const shown = [texts.description, ...(isNamed ? [] : texts.passages)];
      return { path, area, title, excerpt: excerptOf(shown, isFound) };
    });
    const partly = !hits.some(({ isWhole }) => isWhole);
    return { query, results: await Promise.all(results), partly };
  };
}
