import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { languageRoot } from '#schema/addresses.ts';
import type { Site } from '#schema/page-data.ts';
import { savesData } from '#ui/saveData.ts';
import { admitFocus } from './focus.ts';
import type { PageStore } from './page-store.ts';
import type { Load } from './useLoading.ts';

/** What a followed link leaves in its history entry. */
export type LinkState = { scroll: 'smooth' | 'jump' };

/** A pointer or the focus that rests this long on a link is a sign of intent. */
const intentMs = 100;

function routeLink({ target }: Event): HTMLAnchorElement | null {
  return target instanceof Element ? target.closest('a[data-route]') : null;
}

/** The browser jumps to an anchor by itself, but moves the focus only to what can take it. */
function prepareAnchor({ target }: Event): void {
  const href = target instanceof Element && target.closest('a[href^="#"]')?.getAttribute('href');
  if (href) admitFocus(document.getElementById(href.slice(1)));
}

/** Takes over every `Link`: fetches its page first, and only then changes the address. */
export function useLinks(pageAt: PageStore, load: Load, { base, language }: Site): void {
  const navigate = useNavigate();
  const pathOf = (link: HTMLAnchorElement): string =>
    link.pathname.slice(languageRoot(base, language.tag).length) || '/';

  function follow(link: HTMLAnchorElement): void {
    const { href, search, hash } = link;
    load(pathOf(link), href, (page) => {
      if (!page) return location.assign(href);
      const state: LinkState = { scroll: link.dataset.route === 'smooth' ? 'smooth' : 'jump' };
      history.replaceState({ ...history.state, top: scrollY }, '');
      void navigate(
        { pathname: pathOf(link), search, hash },
        { state, replace: href === location.href },
      );
    });
  }

  const onClick = useEffectEvent((event: MouseEvent): void => {
    const link = routeLink(event);
    const elsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || elsewhere || event.button !== 0 || event.defaultPrevented) return;
    event.preventDefault();
    follow(link);
  });
  const prefetch = useEffectEvent((link: HTMLAnchorElement): void => {
    if (!savesData()) pageAt(pathOf(link)).catch(() => undefined);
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
    document.addEventListener('click', prepareAnchor, { signal });
    document.addEventListener('pointerover', noteIntent, { signal });
    document.addEventListener('focusin', noteIntent, { signal });
    return () => listening.abort();
  }, []);
}
