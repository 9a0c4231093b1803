import type { TextKey } from './text-keys.ts';

/** Some words of a page. `fallback` marks English that stands in for a missing translation. */
export type Passage = { text: string; fallback?: true };

export type SearchEntry = {
  path: string;
  /** Names the part of the site that the page belongs to. */
  area: TextKey;
  title: Passage;
  /** Other words that people use for this page. They are never shown. */
  keywords: string;
  description: Passage;
  passages: Passage[];
};

/**
 * The file that the search loads. It holds the texts alone: excerpts need them in any case, and
 * a table of their words, which a browser makes in a moment, would double the download.
 */
export type SearchIndex = { ignoredWords: string; entries: SearchEntry[] };
