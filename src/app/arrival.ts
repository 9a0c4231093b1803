import { useLayoutEffect, useRef, useState } from 'react';
import { useLocation, useNavigationType, type Location } from 'react-router-dom';
import type { PageData } from '#schema/page-data.ts';
import { admitFocus, controlAt, focusHeading, focusOn, placeOf } from '#ui/focus.ts';
import { glideBetween, type ArrivalState } from '#ui/navigation.ts';
import { readEntry, updateEntry } from '#ui/remembered.ts';
import { readStored } from '#ui/storage.ts';
import { useHydrated } from '#ui/useHydrated.ts';
import { applyHead } from './head.ts';

export const scrollStorageKey = 'afara:scroll';

/** A link in a menu goes when the menu closes, so the menu's button stands for it. */
function exitOf(link: Element): Element {
  const menu = link.closest('[role=dialog]') ?? link.closest('header [id]');
  const button = menu && document.querySelector(`[aria-controls="${CSS.escape(menu.id)}"]`);
  return button ?? link.closest('[data-widget=languages]')?.querySelector('summary') ?? link;
}

function noteExit({ target }: MouseEvent): void {
  const link = target instanceof Element && target.closest('a[href]');
  if (!link) return;
  updateEntry({ exit: placeOf(exitOf(link)) });
  // The browser jumps to an anchor by itself, but moves the focus only to what can take it.
  const href = link.getAttribute('href');
  if (href?.startsWith('#')) admitFocus(document.getElementById(href.slice(1)));
}

/** Call it before the router is made, which would give one key to every entry that it did not add. */
export function trackEntries(): void {
  function giveKey(): void {
    if (!readEntry().key) updateEntry({ key: Math.random().toString(36).slice(2), isNew: true });
  }
  giveKey();
  addEventListener('popstate', giveKey);
  addEventListener('click', noteExit, true);
}

/** Where the router last saved this entry's position, as the document was left. */
function savedPosition(key: string): number | undefined {
  try {
    const saved = JSON.parse(readStored('sessionStorage', scrollStorageKey) ?? '') as Record<
      string,
      number
    >;
    return saved[key];
  } catch {
    return undefined;
  }
}

/** Runs once nothing on the page is `data-pending`, unless the visitor has moved on by then. */
function whenWhole(task: () => void): void {
  const pending = document.querySelector('[data-pending]');
  if (!pending) return task();
  window.visitorActed = false;
  const observer = new MutationObserver(() => {
    observer.disconnect();
    if (!window.visitorActed) task();
  });
  observer.observe(pending, { attributeFilter: ['data-pending'] });
}

function focusExit(): boolean {
  const { exit } = readEntry();
  const control = exit && controlAt(exit);
  focusOn(control ?? null);
  return control !== undefined && document.activeElement === control;
}

/** After Back or Forward. The router has restored the position. */
function comeBack({ key }: Location, newPage: boolean): void {
  const { top } = readEntry();
  if (top !== undefined) {
    scrollTo(0, top);
    updateEntry({ top: undefined });
  }
  if (!focusExit() && newPage) focusHeading();
  if (document.querySelector('[data-pending]')) resume(key, true);
}

/** Returns to an entry's position in a page that had to be drawn first, which the router does not. */
function resume(key: string, withFocus: boolean): void {
  const top = savedPosition(key);
  if (top === undefined) return;
  whenWhole(() => {
    scrollTo(0, top);
    if (withFocus) focusExit();
  });
}

/** After a link. The router has scrolled to the top, or to the anchor. */
function arrive({ hash, state }: Location<ArrivalState>): void {
  if (state?.arrival === 'stay') {
    // The router scrolls to a URL's anchor even when asked not to.
    if (state.top !== undefined) scrollTo(0, state.top);
    return;
  }
  if (state?.arrival === 'glide') glideBetween(0, scrollY);
  const anchor = document.getElementById(hash.slice(1));
  if (anchor) focusOn(anchor.querySelector('h2') ?? anchor);
  else focusHeading();
}

/** After a reload, or Back from another document. Only now is what the visitor had opened open again. */
export function useFirstPosition(): void {
  const [key] = useState(useLocation().key);
  const hydrated = useHydrated();
  useLayoutEffect(() => {
    if (!hydrated || window.visitorActed) return;
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    resume(key, load?.type === 'back_forward');
  }, [hydrated, key]);
}

/** Sets the head and the focus for each navigation, and finishes what the router's scrolling leaves. */
export function useArrival(page: PageData): void {
  const location = useLocation() as Location<ArrivalState>;
  const fromHistory = useNavigationType() === 'POP';
  const previous = useRef({ page, location });

  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = { page, location };
    if (readEntry().isNew) updateEntry({ isNew: undefined });
    if (location === before.location) return;
    if (page !== before.page) applyHead(page);
    if (fromHistory) comeBack(location, page !== before.page);
    else arrive(location);
  }, [page, location, fromHistory]);
}
