import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { ifItComes } from '#ui/ifItComes.ts';
import { fetchTimeoutMs } from './fetch-page.ts';
import type { ReadyPage } from './page-components.ts';
import type { PageStore } from './page-store.ts';

export type Loading =
  { state: 'idle' | 'pending' } | { state: 'failed'; retry: () => void; dismiss: () => void };

/** `onEnd` gets no page where the host is up, but only a full load can show what it has. */
export type Load = (path: string, href: string, onEnd: (page?: ReadyPage) => void) => void;

async function answers(address: string): Promise<boolean> {
  const response = await ifItComes(fetch(address, { method: 'HEAD' }));
  return response !== undefined && response.status < 500;
}

/** Loads one page at a time. A later wish, or a move through the history, ends an earlier one. */
export function useLoading(pageAt: PageStore): [Loading, Load] {
  const [loading, setLoading] = useState<Loading>({ state: 'idle' });
  const latest = useRef<object>(undefined);

  const settle = useCallback(() => {
    latest.current = undefined;
    setLoading({ state: 'idle' });
  }, []);

  const load = useCallback<Load>(
    (path, href, onEnd) => {
      async function tryOnce(): Promise<void> {
        const attempt = (latest.current = {});
        setLoading({ state: 'pending' });
        const page = await ifItComes(pageAt(path), fetchTimeoutMs);
        // With the line down, a full load would swap a readable page for the browser's error.
        const reachable = page !== undefined || (await answers(href));
        if (latest.current !== attempt) return;
        if (!reachable) {
          return setLoading({ state: 'failed', retry: () => void tryOnce(), dismiss: settle });
        }
        settle();
        onEnd(page);
      }
      void tryOnce();
    },
    [pageAt, settle],
  );

  // Ahead of the router's listener, which starts the load that Back asks for.
  useLayoutEffect(() => {
    addEventListener('popstate', settle);
    return () => removeEventListener('popstate', settle);
  }, [settle]);

  return [loading, load];
}
