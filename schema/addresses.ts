import { baseLanguage } from './language.ts';

/** What stands before every path of a language: empty for English at the root. */
export function languageRoot(base: string, tag: string): string {
  return tag === baseLanguage ? base : `${base}/${tag}`;
}

/** Joins a language's root and an English path, which may carry a query or an anchor. */
export function addressOf(base: string, tag: string, path: string): string {
  return `${languageRoot(base, tag)}${path}`;
}

/** `/about`, `/about/` and `/about/index.html` are one page. */
export function normalisePath(path: string): string {
  const segments = path.split('/').filter(Boolean);
  if (segments.at(-1) === 'index.html') segments.pop();
  return `/${segments.join('/')}`;
}

/** The file that holds a page's records and texts, beside its `index.html`. */
export function dataPath(path: string): string {
  return `${path.replace(/\/$/, '')}/data.json`;
}

export function searchIndexPath(tag: string): string {
  return `/search/${tag}.json`;
}
