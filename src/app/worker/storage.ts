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
const shellUrl = ({ base }: WorkerSettings, tag: string): string =>
  urlOf(base, tag, `${offlinePath}/`);
const languageOf = (settings: WorkerSettings, url: string): string =>
  splitLanguage(settings, pathnameOf(url)).tag;

export const isStored = async (url: string): Promise<boolean> =>
  (await findStored(dataUrl(url))) !== undefined;

/** In the language of the URL, or else in one that the visitor has read. */
export async function findShell(
  settings: WorkerSettings,
  url: string,
): Promise<Response | undefined> {
  for (const tag of [languageOf(settings, url), ...settings.languages.map((each) => each.tag)]) {
    const shell = await findStored(shellUrl(settings, tag));
    if (shell) return shell;
  }
  return undefined;
}

async function addMissing(cache: Cache, urls: string[]): Promise<void> {
  for (const url of new Set(urls)) {
    if (await cache.match(url, { ignoreVary: true })) continue;
    const response = await fetch(url);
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
  const shells = urls.map((url) => shellUrl(settings, languageOf(settings, url)));
  await addMissing(await caches.open(names.shells), shells);

  // A cache lists its entries in the order in which they were added.
  await pages.delete(dataUrl(pathname));
  await pages.put(dataUrl(pathname), new Response(json));
  for (const old of (await pages.keys()).slice(0, -storedPagesLimit)) await pages.delete(old);
  await deleteCaches(Object.values(names));
}
