import { baseLanguage } from './language.ts';

/** What stands before every path of a language: empty for English at the root. */
export function languageRoot(base: string, tag: string): string {
  return tag === baseLanguage ? base : `${base}/${tag}`;
}

/** Joins a language's root and an English path, which may carry a query or an anchor. */
export function urlOf(base: string, tag: string, path: string): string {
  return `${languageRoot(base, tag)}${path}`;
}

/** `/about`, `/about/` and `/about/index.html` are one page. */
export function normalisePath(path: string): string {
  const segments = path.split('/').filter(Boolean);
  if (segments[segments.length - 1] === 'index.html') segments.pop();
  return `/${segments.join('/')}`;
}

/** The language and the English path of a URL's path, however its tag is capitalised. */
export function splitLanguage(
  { base, languages }: { base: string; languages: { tag: string }[] },
  pathname: string,
): { tag: string; path: string } {
  const [first = '', ...rest] = normalisePath(pathname)
    .slice(base.length + 1)
    .split('/');
  const found = languages.find(
    ({ tag }) => tag !== baseLanguage && tag.toLowerCase() === first.toLowerCase(),
  );
  return {
    tag: found?.tag ?? baseLanguage,
    path: `/${(found ? rest : [first, ...rest]).join('/')}`,
  };
}

/** A URL's parser lets quotes, ";" and "$" into a host. In a header or nginx.conf they are syntax. */
export function hasPlainHost({ hostname }: URL): boolean {
  return /^([\w.-]+|\[[\da-f:]+\])$/.test(hostname);
}

/** The file that holds a page's props and texts, beside its `index.html`. */
export function dataPath(path: string): string {
  return `${path.replace(/\/$/, '')}/data.json`;
}

export function searchIndexPath(tag: string): string {
  return `/search/${tag}.json`;
}

export const searchWordsFile = (number: number): string => `words/${number}.json`;
export const searchTextsFile = (path: string): string =>
  `texts${path.replace(/\/$/, '')}/texts.json`;

export function besideSearchIndex(index: string, file: string): string {
  return index.replace(/\.json$/, `/${file}`);
}

/** In a page's data, stands before the whole path of a file, to tell it from a page's. */
export const fileLinkMark = 'file:';

export const feedPath = '/feed.xml';

/** Where the data of the not-found page lies. */
export const notFoundPath = '/unmatched/page';

/** Lists the path of every page. Apart from `404.html`, which would otherwise grow with the site. */
export const pageListPath = '/unmatched/paths.json';

/** The page whose path differs only in its capitals, or else also in what joins its words. */
export function matchNearMiss(paths: string[], path: string): string | undefined {
  const bare = (text: string): string => text.toLowerCase().replaceAll(/[-_]|\.html$/g, '');
  const near = paths.filter((each) => bare(each) === bare(path));
  return near.find((each) => each.toLowerCase() === path.toLowerCase()) ?? near[0];
}

/** The exact key, or else the first key that contains the text. */
function matchKey(keys: string[], text: string): string | undefined {
  const wanted = text.toLowerCase();
  return (
    keys.find((key) => key.toLowerCase() === wanted) ??
    keys.find((key) => key.toLowerCase().includes(wanted))
  );
}

/** What an unknown key under a folder leads to: the record that it is part of, or else a stand-in. */
export type PartialKeys = { folder: string; keys: string[]; standIn: string };

export function matchPartialKey(rules: PartialKeys[], path: string): string | undefined {
  const cut = path.lastIndexOf('/') + 1;
  const rule = rules.find(({ folder }) => folder === path.slice(0, cut).toLowerCase());
  const key = rule && matchKey(rule.keys, path.slice(cut));
  return rule && key ? rule.folder + key : rule?.standIn;
}

/** Stands for the site's own origin while a path is read. It is never asked for anything. */
export const here = 'https://site.invalid';
