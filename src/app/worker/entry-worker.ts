// The service worker. It answers only this site's own GET requests, and so never the form's.
import { clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { networkTimeoutSeconds, type OpenedPage, type WorkerSettings } from '#schema/offline.ts';
import { deleteCaches, findShell, findStored, forget, isStored, keep } from './storage.ts';

declare const self: ServiceWorkerGlobalScope & { settings?: WorkerSettings };

async function removeItself(): Promise<void> {
  await self.registration.unregister();
  await deleteCaches();
}

/** A browser keeps a worker whose file has gone, as after a return to a site that had none. */
async function leaveIfGone(): Promise<void> {
  const response = await fetch(self.location.href, { method: 'HEAD' }).catch(() => undefined);
  if (response?.status === 404) await removeItself();
}

/** Only `keep` stores anything: a page that was merely fetched ahead has not been opened. */
const readOnly: WorkboxPlugin = {
  cacheWillUpdate: () => Promise.resolve(null),
  cachedResponseWillBeUsed: ({ request }) => findStored(request.url),
};

function serve(settings: WorkerSettings): void {
  const withShell: WorkboxPlugin = {
    ...readOnly,
    // Also asked when the network is slow, which is no reason to show the notice.
    cachedResponseWillBeUsed: async ({ request }) =>
      (await isStored(request.url)) ? findShell(settings, request.url) : undefined,
    handlerDidError: ({ request }) => findShell(settings, request.url),
    async handlerDidComplete({ request, response }) {
      if (response?.status === 404) await forget(request.url);
      await leaveIfGone();
    },
  };
  registerRoute(
    ({ request }) => request.mode === 'navigate',
    new NetworkFirst({ networkTimeoutSeconds, plugins: [withShell] }),
  );
  registerRoute(
    ({ sameOrigin, url }) => sameOrigin && url.pathname.endsWith('/data.json'),
    new NetworkFirst({ networkTimeoutSeconds, plugins: [readOnly] }),
  );
  // Each of these has a hash of its content in its name, so the network has nothing newer.
  registerRoute(
    ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith(`${settings.base}/assets/`),
    new CacheFirst({ plugins: [readOnly] }),
  );

  // One at a time, or two would fetch the same files.
  let keeping = Promise.resolve();
  self.addEventListener('message', (event) => {
    // A page that cannot be stored whole is not stored, and is tried again when it is next opened.
    keeping = keeping.then(() => keep(settings, event.data as OpenedPage)).catch(() => undefined);
    event.waitUntil(keeping);
  });
  clientsClaim();
}

/** Lets a page's request leave while the worker is still waking. Safari before 15.4 cannot. */
async function preloadPages(): Promise<void> {
  if ('navigationPreload' in self.registration) await self.registration.navigationPreload.enable();
}

const { settings } = self;
if (settings) serve(settings);
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) =>
  event.waitUntil(settings ? preloadPages() : removeItself()),
);
