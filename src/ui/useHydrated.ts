import { useSyncExternalStore } from 'react';

const never = (): (() => void) => () => {};

/**
 * False in the prerendered HTML and while React matches it; true from then on. The change
 * renders its component again, which one that has no `need` to know is spared.
 */
export function useHydrated(need = true): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => !need,
  );
}
