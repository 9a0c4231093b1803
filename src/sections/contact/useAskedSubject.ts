import { useEffect, useSyncExternalStore } from 'react';
import { useLocation } from 'react-router-dom';
import { prefilledWith } from './draft.ts';
import type { DraftStore } from './draft-store.ts';

/** Fills in the address's `?subject=`. If the visitor's own is in the way, returns it instead. */
export function useAskedSubject(store: DraftStore): string | undefined {
  const { search, key } = useLocation();
  const asked = new URLSearchParams(search).get('subject')?.replace(/\s+/g, ' ').trim();

  // The key is new on each navigation, even to the same address.
  useEffect(() => {
    if (asked) store.set(prefilledWith(store.get(), asked));
  }, [store, asked, key]);

  const declined = (): string | undefined => {
    const { values, prefilled } = store.get();
    const isInTheWay = values.subject !== '' && values.subject !== asked && prefilled !== asked;
    return asked && isInTheWay ? asked : undefined;
  };
  return useSyncExternalStore(store.subscribe, declined, () => undefined);
}
