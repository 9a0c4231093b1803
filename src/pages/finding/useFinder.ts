import { useEffect, useState } from 'react';
import type { SearchIndex } from '#schema/search.ts';
import type { Finder } from './engine/finder.ts';

const timeoutMs = 30_000;

/** Outlives the page, so that Back finds the results ready and can restore the scroll position. */
let ready: Finder | undefined;

async function fetchIndex(address: string): Promise<SearchIndex> {
  const response = await fetch(address, { signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return (await response.json()) as SearchIndex;
}

async function loadFinder(address: string, isRetry: boolean): Promise<Finder> {
  const [index, engine] = await Promise.all([
    fetchIndex(address),
    import('./engine/finder.ts').catch(() => undefined),
  ]);
  if (engine) return (ready = await engine.createFinder(index));
  // A browser may remember a failed import until the page is reloaded. The index has just come,
  // so the line is up, and the query is safe in the address.
  if (isRetry) location.reload();
  throw new Error('The search engine could not be loaded.');
}

type Loaded = { find: Finder | undefined; failed: boolean; retry: () => void };

/** Loads the library and the index once they are `wanted`. */
export function useFinder(address: string, wanted: boolean): Loaded {
  const [find, setFind] = useState(() => ready);
  const [attempt, setAttempt] = useState(0);
  const [failedAttempt, setFailedAttempt] = useState<number>();

  useEffect(() => {
    if (!wanted || find) return;
    loadFinder(address, attempt > 0).then(
      (loaded) => setFind(() => loaded),
      () => setFailedAttempt(attempt),
    );
  }, [address, wanted, find, attempt]);

  return { find, failed: !find && failedAttempt === attempt, retry: () => setAttempt(attempt + 1) };
}
