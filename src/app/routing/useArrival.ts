import { useLayoutEffect, useRef } from 'react';
import { applyHead } from './apply-head.ts';
import { focusHeading, focusOn } from './focus.ts';
import { glideToTop } from './glide.ts';
import type { LinkState } from './useLinks.ts';
import type { Visit } from './useRouting.ts';

/** How far down each history entry was left. The browser restores before the page is back. */
const positions = new Map<string, number>();

const entryOf = ({ location }: Visit): string => location.key + location.pathname + location.hash;

function arrive(visit: Visit): void {
  const { location, fromHistory } = visit;
  // A reload empties the map, but not the history.
  const left = (history.state as { top?: number } | null)?.top;
  const position = fromHistory ? (positions.get(entryOf(visit)) ?? left) : undefined;
  const anchor = document.getElementById(location.hash.slice(1));
  if (position === undefined && anchor) {
    anchor.scrollIntoView();
    return focusOn(anchor.querySelector('h2') ?? anchor);
  }
  const smooth = !fromHistory && (location.state as LinkState | null)?.scroll === 'smooth';
  if (smooth) glideToTop();
  else scrollTo(0, position ?? 0);
  // After this, the browser jumps to an anchor in the address, though the visitor had moved on.
  if (anchor) requestAnimationFrame(() => scrollTo(0, position ?? 0));
  focusHeading();
}

/** Sets the title, the scroll position and the focus for each new page. The first load needs none. */
export function useArrival(visit: Visit): void {
  const previous = useRef(visit);

  useLayoutEffect(() => {
    const newPage = visit.page !== previous.current.page;
    const byLink = !visit.fromHistory && visit.location.state !== null;
    previous.current = visit;
    if (newPage) applyHead(visit.page.data);
    if (newPage || byLink) arrive(visit);

    const { href } = location;
    const note = (): void => {
      if (location.href === href) positions.set(entryOf(visit), scrollY);
    };
    note();
    addEventListener('scroll', note, { passive: true });
    return () => removeEventListener('scroll', note);
  }, [visit]);
}
