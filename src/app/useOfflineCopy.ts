import { useEffect } from 'react';
import { workerPath, type OpenedPage } from '#schema/offline.ts';
import type { PageData } from '#schema/page-data.ts';
import { whenIdle } from '#ui/on-demand.ts';

/** After this, a tab that was left open might write over a newer copy. */
const freshForMs = 120_000;

async function handOver({ site, ...page }: PageData, pathname: string): Promise<void> {
  const workers = navigator.serviceWorker;
  const message: OpenedPage = { pathname, json: JSON.stringify({ ...page, stored: true }) };
  const registration = await workers.register(site.base + workerPath);
  // At the bare base path, a page is outside the worker's scope, and never sees it take over.
  const send = (): void => (registration.active ?? registration.installing)?.postMessage(message);
  send();
  // On a first visit, and after a deployment, the right worker takes over a little later.
  workers.addEventListener('controllerchange', send);
  setTimeout(() => workers.removeEventListener('controllerchange', send), freshForMs);
}

/** Gives each opened page to the service worker, which so need not download its data again. */
export function useOfflineCopy(page: PageData): void {
  useEffect(() => {
    const { site, path, stored } = page;
    if (!site.readsOffline || !path || stored || document.documentElement.dataset.light) return;
    const { pathname } = location;
    // Where storage is blocked there are no workers, and the site does without.
    whenIdle(() => void handOver(page, pathname).catch(() => undefined));
  }, [page]);
}
