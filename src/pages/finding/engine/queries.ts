import type { Query } from 'minisearch';
import { termOf } from './words.ts';

/** In a title, a long word also finds its kin: "analysis" finds "Analytics" and "Analyst". */
function wordQuery(word: string): Query {
  const term = termOf(word);
  if (term.length < 7) return word;
  const stem = term.slice(0, Math.max(5, term.length - 3));
  return { combineWith: 'OR', queries: [word, { queries: [stem], fields: ['title'], fuzzy: 0 }] };
}

/** "Cyber Security" is also "CyberSecurity". */
export function joinedPairs(words: string[]): string[] {
  return words.slice(1).map((word, before) => `${words[before]}${word}`);
}

export function everyWord(words: string[]): Query {
  const each: Query = { combineWith: 'AND', queries: words.map(wordQuery) };
  if (words.length !== 2) return each;
  const asOneWord: Query = { queries: joinedPairs(words), fuzzy: 0, prefix: false };
  return { combineWith: 'OR', queries: [each, asOneWord] };
}

export function anyWord(words: string[]): Query {
  return { combineWith: 'OR', queries: words.map(wordQuery) };
}
