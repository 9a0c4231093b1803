import type { i18n } from 'i18next';
import {
  createBrowserRouter,
  createPath,
  matchRoutes,
  type DataRouter,
  type LoaderFunction,
  type RouteObject,
} from 'react-router-dom';
import type { PageData } from '#schema/page-data.ts';
import { normalisePath, urlOf } from '#schema/urls.ts';
import { addTexts } from '#i18n/translator.ts';
import { stay } from '#ui/navigation.ts';
import { orGiveUp, savesData } from '#ui/on-demand.ts';
import { readEntry, updateEntry } from '#ui/remembered.ts';
import { fetchPage, fetchTimeoutMs } from './fetch-page.ts';
import { createRoutes, loadCode, Page, withCode, type LoadedPage } from './routes.tsx';
import { showOfflineNotice } from './shell/LoadingState.tsx';

/** A pointer or the focus that rests this long on a link is a sign of intent. A press is one at once. */
const intentMs = 100;

function prefetchOnIntent(prefetch: (link: HTMLAnchorElement) => void): void {
  let timer: number | undefined;
  function noteIntent(event: Event): void {
    clearTimeout(timer);
    // The router marks each of its links so.
    const link = event.target instanceof Element && event.target.closest('a[data-discover]');
    if (!(link instanceof HTMLAnchorElement) || savesData()) return;
    if (event.type === 'pointerdown') prefetch(link);
    else timer = window.setTimeout(() => prefetch(link), intentMs);
  }
  for (const sign of ['pointerover', 'pointerdown', 'focusin']) addEventListener(sign, noteIntent);
}

async function answers(url: string): Promise<boolean> {
  const response = await orGiveUp(fetch(url, { method: 'HEAD' }));
  return response !== undefined && response.status < 500;
}

/** The router of this document, ready to draw its first page at once. */
export async function createRouter(first: PageData, translator: i18n): Promise<DataRouter> {
  const { base, language, usualParts } = first.site;
  const basename = urlOf(base, language.tag, '/');
  const englishPath = (pathname: string): string => normalisePath(pathname.slice(basename.length));
  const firstPage = await withCode(first);

  // Each page is fetched once, so that Back needs no network. A failure or a stored copy is tried again.
  const loaded = new Map<string, Promise<LoadedPage>>();
  if (!first.stored) loaded.set(englishPath(location.pathname), Promise.resolve(firstPage));

  function pageAt(pathname: string): Promise<LoadedPage> {
    const path = englishPath(pathname);
    async function fetchWithCode(): Promise<LoadedPage> {
      const data = fetchPage(first, language.tag, path);
      // The code travels while the data does, and the data then names any that is missing.
      const kind = routeAt(pathname)?.handle as string;
      loadCode(kind, usualParts[kind]).catch(() => undefined);
      const page = await withCode(await data);
      addTexts(translator, page.texts);
      return page;
    }
    const page = loaded.get(path) ?? fetchWithCode();
    loaded.set(path, page);
    const forget = (): boolean => loaded.delete(path);
    page.then(({ stored }) => stored && forget(), forget);
    return page;
  }

  /** Back and Forward change the URL before their page has loaded. A link changes it after. */
  const hasLeftEntry = (): boolean => readEntry().key !== router.state.location.key;

  async function callOff(): Promise<void> {
    const { pathname, search, hash } = router.state.location;
    const to = { pathname: `/${pathname.slice(basename.length)}`, search, hash };
    const [replace, { exit }] = [!hasLeftEntry(), readEntry()];
    await router.navigate(to, { ...stay, state: { ...stay.state, top: scrollY }, replace });
    if (replace) updateEntry({ exit });
  }

  /** The host is up, but only a new document can show what it has, as after a redeployment. */
  async function loadDocument(): Promise<void> {
    const wanted = router.state.navigation.location;
    if (hasLeftEntry() || !wanted) return location.reload();
    await callOff();
    location.assign(createPath(wanted));
  }

  const loader: LoaderFunction = async ({ request: { url, signal } }) => {
    while (!signal.aborted) {
      const page = await orGiveUp(pageAt(new URL(url).pathname), fetchTimeoutMs);
      if (page) return page;
      const online = await answers(url);
      if (signal.aborted) break;
      // Offline, a new document would swap a readable page for the browser's error.
      await new Promise<void>((retry) => {
        if (online) void loadDocument();
        else showOfflineNotice({ retry, dismiss: () => void callOff() }, signal);
      });
    }
    return null;
  };

  const routes = createRoutes(loader);
  const routeAt = (pathname: string): RouteObject | undefined =>
    matchRoutes(routes, pathname, basename)?.pop()?.route;
  const route = routeAt(location.pathname);
  // Its code is here already, and the first page must be drawn at once.
  Object.assign(route ?? {}, { Component: Page, lazy: undefined });
  const hydrationData = { loaderData: { [route?.id ?? '']: firstPage } };
  const router = createBrowserRouter(routes, { basename, hydrationData });
  prefetchOnIntent(({ pathname }) => void pageAt(pathname));
  return router;
}
