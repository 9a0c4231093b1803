import { baseLanguage } from '#schema/language.ts';
import type { FetchedPage, PageData } from '#schema/page-data.ts';
import {
  dataPath,
  matchNearMiss,
  matchPartialKey,
  notFoundPath,
  pageListPath,
  splitLanguage,
  urlOf,
} from '#schema/urls.ts';
import type { PropsOf } from '#pages/declaration.ts';
import type notFoundPage from '#pages/help/not-found.page.ts';
import { fetchJson } from '#ui/fetch-json.ts';
import { fetchPage, fetchTimeoutMs } from './fetch-page.ts';
import { withCode } from './routes.tsx';

async function nearMissOf(base: string, path: string): Promise<string | undefined> {
  try {
    return matchNearMiss((await fetchJson(base + pageListPath, fetchTimeoutMs)) as string[], path);
  } catch {
    return undefined;
  }
}

function replacePath(pathname: string): void {
  if (pathname === location.pathname) return;
  history.replaceState(history.state, '', pathname + location.search + location.hash);
}

/** What a URL with no file of its own shows. `notFound` is the English not-found page. */
async function pageForUnknownUrl(notFound: PageData): Promise<PageData> {
  const { partialKeys } = notFound.props as PropsOf<typeof notFoundPage>;
  const { tag, path } = splitLanguage(notFound.site, location.pathname);
  const { base } = notFound.site;
  try {
    const [meant, translated] = await Promise.all([
      nearMissOf(base, path),
      tag === baseLanguage ? notFound : fetchPage(notFound, tag, notFoundPath),
    ]);
    const shown = meant ?? matchPartialKey(partialKeys, path) ?? notFoundPath;
    const page = await withCode(
      shown === notFoundPath ? translated : await fetchPage(translated, tag, shown),
    );
    // So that a reload, a bookmark or a shared link gets the page itself.
    if (meant) replacePath(urlOf(base, tag, meant));
    return page;
  } catch {
    return notFound;
  }
}

/** The service worker's copy of the page that was asked for, if the shell is in its language. */
async function storedPage(shell: PageData): Promise<PageData | undefined> {
  const { tag, path } = splitLanguage(shell.site, location.pathname);
  if (tag !== shell.site.language.tag) return undefined;
  // Not through the worker, which would wait again for a network that has just failed.
  const copy = await caches.match(dataPath(urlOf(shell.site.base, tag, path)));
  const page = (await copy?.json()) as FetchedPage | undefined;
  if (page?.bundle !== shell.bundle) return undefined;
  // The shell may be of a later deployment, with an announcement that the page never had.
  return { ...page, site: shell.site, parts: [...shell.parts, ...page.parts] };
}

/** What to show at this URL, which a stand-in has answered. With none, the stand-in stays as it is. */
export function pageInPlaceOf(standIn: PageData): Promise<PageData | undefined> {
  return standIn.kind === 'offline' ? storedPage(standIn) : pageForUnknownUrl(standIn);
}

/**
 * Hosts serve `/fr`, `//fr/about` and `/%66r/about` as French pages. The router would draw nothing
 * for them, and would take the word after two slashes for another host. It has no route
 * for a page's files either, `/about/index.html` and `/about.html`.
 */
export function tidyUrl({ path, site: { base, language } }: PageData): void {
  const root = urlOf(base, language.tag, '/');
  const single = location.pathname.replaceAll(/\/+/g, '/');
  const isUnderRoot = single.toLowerCase().startsWith(root.toLowerCase());
  const folder = single.replace(/\/index\.html$/, '/');
  const tidy = path ? folder.replace(/\.html$/, '') : folder;
  replacePath(isUnderRoot ? tidy : urlOf(base, language.tag, path ?? '/'));
}
