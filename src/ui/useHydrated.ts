import { useSyncExternalStore } from 'react';

const never = (): (() => void) => () => {};

/** False in the prerendered HTML and while React matches it; true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
