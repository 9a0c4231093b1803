import { copyResponse } from 'workbox-core';
import {
  offlinePath,
  storedPagesLimit,
  type OpenedPage,
  type WorkerSettings,
} from '#schema/offline.ts';
import { dataPath, normalisePath, splitLanguage, urlOf } from '#schema/urls.ts';

declare const self: ServiceWorkerGlobalScope;

/** Other sites and programs may share the origin, and with it the caches. */
const prefix = `afara ${self.registration.scope} `;

const ownCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(prefix));

export async function deleteCaches(except: string[] = []): Promise<void> {
  for (const name of await ownCaches()) if (!except.includes(name)) await caches.delete(name);
}

/** From the oldest cache, so an earlier deployment's files serve until a later one's are whole. */
export async function findStored(url: string): Promise<Response | undefined> {
  for (const cacheName of await ownCaches()) {
    const found = await caches.match(url, { cacheName, ignoreVary: true });
    if (found) return found;
  }
  return undefined;
}

const pathnameOf = (url: string): string => new URL(url, self.location.href).pathname;
const dataUrl = (url: string): string => dataPath(normalisePath(pathnameOf(url)));
const shellUrl = (settings: WorkerSettings, pageUrl: string): string =>
  urlOf(settings.base, splitLanguage(settings, pathnameOf(pageUrl)).tag, `${offlinePath}/`);

async function pageCaches(): Promise<Cache[]> {
  const names = (await ownCaches()).filter((name) => name.startsWith(`${prefix}pages `));
  return Promise.all(names.map((name) => caches.open(name)));
}

export const isStored = async (url: string): Promise<boolean> =>
  (await findStored(dataUrl(url))) !== undefined;

export async function forget(url: string): Promise<void> {
  for (const cache of await pageCaches()) await cache.delete(dataUrl(url));
}

/** In the language of the URL, or else in the one that the visitor read last. */
export async function findShell(
  settings: WorkerSettings,
  url: string,
): Promise<Response | undefined> {
  const opened = (await Promise.all((await pageCaches()).map((cache) => cache.keys()))).flat();
  for (const each of [url, ...opened.map((request) => request.url).reverse()]) {
    const shell = await findStored(shellUrl(settings, each));
    if (shell) return shell;
  }
  return undefined;
}

async function addMissing(cache: Cache, urls: string[], init?: RequestInit): Promise<void> {
  for (const url of new Set(urls)) {
    if (await cache.match(url, { ignoreVary: true })) continue;
    const response = await fetch(url, init);
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    // A browser refuses a stored page that came through a redirect, but not a copy of it.
    await cache.put(url, await copyResponse(response));
  }
}

/** Stores a page's data, its code, and the shell of its language. */
export async function keep(
  settings: WorkerSettings,
  { pathname, json }: OpenedPage,
): Promise<void> {
  const { base, bundle, code } = settings;
  const page = JSON.parse(json) as { bundle: string; kind: string; parts: string[] };
  if (page.bundle !== bundle) return;
  const names = {
    code: `${prefix}code ${bundle}`,
    pages: `${prefix}pages ${bundle}`,
    shells: `${prefix}shells ${settings.shells}`,
  };
  const files = [code.shell, code.kinds[page.kind], ...page.parts.map((name) => code.parts[name])];
  await addMissing(
    await caches.open(names.code),
    files.flatMap((list) => list ?? []).map((file) => `${base}/${file}`),
  );

  const pages = await caches.open(names.pages);
  const urls = [pathname, ...(await pages.keys()).map(({ url }) => url)];
  const shells = urls.map((url) => shellUrl(settings, url));
  // A shell's URL has no hash, and some hosts let the browser keep the last deployment's.
  await addMissing(await caches.open(names.shells), shells, { cache: 'no-cache' });

  // A cache lists its entries in the order in which they were added.
  await pages.delete(dataUrl(pathname));
  await pages.put(dataUrl(pathname), new Response(json));
  for (const old of (await pages.keys()).slice(0, -storedPagesLimit)) await pages.delete(old);
  await deleteCaches(Object.values(names));
}
