import { Suspense, type ReactNode } from 'react';

/**
 * Hydrates after the rest of the page, when the browser has time, or at once if it is touched.
 * This is React's selective hydration. Nothing in it suspends, so it needs no fallback.
 */
export function Island({ children }: { children: ReactNode }): ReactNode {
  return <Suspense>{children}</Suspense>;
}
