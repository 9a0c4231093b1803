import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { languageRoot } from '#schema/addresses.ts';
import type { Site } from '#schema/page-data.ts';
import { savesData } from '#ui/saveData.ts';
import { fetchTimeoutMs } from './fetch-page.ts';
import type { PageStore } from './page-store.ts';

export type Loading =
  { state: 'idle' | 'pending' } | { state: 'failed'; retry: () => void; dismiss: () => void };

/** What a followed link leaves in its history entry. */
export type LinkState = { scroll: 'smooth' | 'jump' };

/** A pointer or the focus that rests this long on a link is a sign of intent. */
const intentMs = 100;

function routeLink({ target }: Event): HTMLAnchorElement | null {
  return target instanceof Element ? target.closest('a[data-route]') : null;
}

function answers(address: string): Promise<boolean> {
  return fetch(address, { method: 'HEAD', signal: AbortSignal.timeout(fetchTimeoutMs) }).then(
    () => true,
    () => false,
  );
}

/** Takes over every `Link`: fetches its page first, and only then changes the address. */
export function useLinks(pageAt: PageStore, { base, language }: Site): Loading {
  const navigate = useNavigate();
  const [loading, setLoading] = useState<Loading>({ state: 'idle' });
  const latest = useRef<object>(undefined);
  const pathOf = (link: HTMLAnchorElement): string =>
    link.pathname.slice(languageRoot(base, language.tag).length) || '/';

  function settle(): void {
    latest.current = undefined;
    setLoading({ state: 'idle' });
  }

  async function follow(link: HTMLAnchorElement): Promise<void> {
    const attempt = (latest.current = {});
    const { href, search, hash } = link;
    setLoading({ state: 'pending' });
    const page = await pageAt(pathOf(link)).catch(() => undefined);
    // With the line down, a full load would swap a readable page for the browser's error.
    const reachable = page !== undefined || (await answers(href));
    if (latest.current !== attempt) return;
    if (!reachable) {
      const dismiss = (): void => {
        settle();
        link.focus();
      };
      return setLoading({ state: 'failed', retry: () => void follow(link), dismiss });
    }
    settle();
    if (!page) return location.assign(href);
    const state: LinkState = { scroll: link.dataset.route === 'smooth' ? 'smooth' : 'jump' };
    history.replaceState({ ...history.state, top: scrollY }, '');
    await navigate(
      { pathname: pathOf(link), search, hash },
      { state, replace: href === location.href },
    );
  }

  const onClick = useEffectEvent((event: MouseEvent): void => {
    const link = routeLink(event);
    const elsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || elsewhere || event.button !== 0 || event.defaultPrevented) return;
    event.preventDefault();
    void follow(link);
  });
  const prefetch = useEffectEvent((link: HTMLAnchorElement): void => {
    if (!savesData()) pageAt(pathOf(link)).catch(() => undefined);
  });
  const onHistory = useEffectEvent(settle);
  // The notice floats over the page, where it would hide whatever has the focus next.
  const onFocus = useEffectEvent(({ target }: Event): void => {
    const inNotice = target instanceof Element && target.closest('[role=alertdialog]');
    if (loading.state === 'failed' && !inNotice) settle();
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let timer: number | undefined;
    const noteIntent = (event: Event): void => {
      clearTimeout(timer);
      const link = routeLink(event);
      // A finger on a link is as often the start of a scroll.
      const touch = event instanceof PointerEvent && event.pointerType === 'touch';
      if (link && !touch) timer = window.setTimeout(() => prefetch(link), intentMs);
    };
    document.addEventListener('click', (event) => onClick(event), { signal });
    document.addEventListener('pointerover', noteIntent, { signal });
    document.addEventListener('focusin', noteIntent, { signal });
    document.addEventListener('focusin', (event) => onFocus(event), { signal });
    addEventListener('popstate', () => onHistory(), { signal });
    return () => listening.abort();
  }, []);

  return loading;
}
