import { createHash } from 'node:crypto';
import type { SearchEntry, SearchIndex, SearchTexts, SearchWords } from '#schema/page-data.ts';
import {
  besideSearchIndex,
  searchIndexPath,
  searchTextsFile,
  searchWordsFile,
} from '#schema/urls.ts';
import { weightsOf } from '#schema/search-weights.ts';
import { stemmerOf, termsOf, wordFileOf, wordFiles } from '#schema/search-terms.ts';
import { once } from './once.ts';
import type { OutputFiles } from './publish/write-site.ts';
import { searchedPages, searchIndexOf } from './search-index.ts';
import type { PlannedLanguage, SitePlan } from './site-plan.ts';

/** Up to here, one download holds every text and answers every query. */
const mostPagesInOneFile = 80;

/** For each file of words, the pages that have each of its terms, grouped by weight. */
function wordsByFile({ language, ignoredWords, entries }: SearchIndex): SearchWords['words'][] {
  const ignored = new Set(termsOf(ignoredWords));
  const pagesWith = new Map<string, Map<number, number[]>>();
  for (const [position, entry] of entries.entries()) {
    for (const [term, weight] of weightsOf(entry, ignored)) {
      const byWeight = pagesWith.get(term) ?? new Map<number, number[]>();
      const pages = byWeight.get(weight) ?? [];
      pages.push(position);
      pagesWith.set(term, byWeight.set(weight, pages));
    }
  }

  const stemsOf = stemmerOf(language);
  const files = Array.from({ length: wordFiles }, (): SearchWords['words'] => []);
  for (const term of [...pagesWith.keys()].toSorted()) {
    for (const [weight, pages] of pagesWith.get(term) ?? []) {
      const steps = pages.map((position, at) => position - (pages[at - 1] ?? 0));
      for (const file of new Set(stemsOf(term).map(wordFileOf)))
        files[file]?.push([term, weight, ...steps]);
    }
  }
  return files;
}

/** Keywords stay, so that a typo in one is still forgiven, but for the blog's, which are many. */
function withoutTexts({ path, area, title, keywords }: SearchEntry): SearchEntry {
  const kept = area === 'search:areas.blog' ? '' : keywords;
  return { path, area, title, keywords: kept, description: { text: '' }, passages: [] };
}

/**
 * A language's index. That of a large site only names the pages: a search then loads a file for
 * each of its words, and the texts of its first results.
 */
export function searchFiles(
  plan: SitePlan,
  planned: PlannedLanguage,
  mostPages = mostPagesInOneFile,
): OutputFiles {
  const name = searchIndexPath(planned.language.tag).slice(1);
  const paths = searchedPages(plan, planned).map(({ path }) => path);
  if (paths.length <= mostPages)
    return new Map([[name, () => JSON.stringify(searchIndexOf(plan, planned))]]);

  const index = once(() => searchIndexOf(plan, planned));
  const words = once(() => wordsByFile(index()));
  const pagesHash = createHash('sha256').update(paths.join()).digest('hex').slice(0, 8);
  const files: OutputFiles = new Map();
  function add(file: string, make: () => SearchIndex | SearchWords | Partial<SearchTexts>): void {
    files.set(file, () => JSON.stringify(make()));
  }

  add(name, () => ({ ...index(), pagesHash, entries: index().entries.map(withoutTexts) }));
  for (let file = 0; file < wordFiles; file++) {
    add(besideSearchIndex(name, searchWordsFile(file)), () => ({
      pagesHash,
      words: words()[file] ?? [],
    }));
  }
  for (const [position, path] of paths.entries()) {
    add(besideSearchIndex(name, searchTextsFile(path)), () => {
      const { description, passages } = index().entries[position] ?? {};
      return { description, passages };
    });
  }
  return files;
}
