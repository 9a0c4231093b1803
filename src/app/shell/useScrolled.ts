import { useSyncExternalStore } from 'react';
import { scrollThresholdPx } from '#schema/constants.ts';

function subscribe(onScroll: () => void): () => void {
  addEventListener('scroll', onScroll, { passive: true });
  return () => removeEventListener('scroll', onScroll);
}

export function useScrolled(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => scrollY > scrollThresholdPx,
    () => false,
  );
}
