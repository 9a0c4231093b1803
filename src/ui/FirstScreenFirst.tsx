import { createContext, use, useState, type ReactNode } from 'react';

/** True for the first paint of a page that a link has just brought, and that opens at its top. */
export const FirstScreenOnly = createContext(false);

/** Leaves its children out of that paint, unless they might show in it. */
export function FirstScreenFirst({ children }: { children: ReactNode }): ReactNode {
  const mayWait = use(FirstScreenOnly);
  const [isDrawn, setDrawn] = useState(!mayWait);
  if (!mayWait && !isDrawn) setDrawn(true);
  function drawIfInSight(place: HTMLElement | null): void {
    // The window is still where the last page left it.
    if (place && place.getBoundingClientRect().top + scrollY < innerHeight) setDrawn(true);
  }
  return isDrawn ? children : <div ref={drawIfInSight} />;
}
