import type { i18n } from 'i18next';
import { useEffect, useState } from 'react';
import { useLocation, useNavigate, useNavigationType, type Location } from 'react-router-dom';
import type { ReadyPage } from './page-components.ts';
import { createPageStore } from './page-store.ts';
import { useLinks } from './useLinks.ts';
import { useLoading, type Loading } from './useLoading.ts';

export type Visit = {
  page: ReadyPage;
  location: Location<unknown>;
  /** True when Back, Forward or a plain anchor led here. */
  fromHistory: boolean;
};

/** Follows the router. The old page stays until the new one has all that it needs. */
export function useRouting(first: ReadyPage, translator: i18n): { visit: Visit; loading: Loading } {
  const location = useLocation();
  const fromHistory = useNavigationType() === 'POP';
  const [pageAt] = useState(() => createPageStore(first, location.pathname, translator));
  const [visit, setVisit] = useState<Visit>({ page: first, location, fromHistory });
  const navigate = useNavigate();
  const [loading, load] = useLoading(pageAt);
  useLinks(pageAt, load, first.data.site);

  useEffect(() => {
    if (location === visit.location) return undefined;
    let wanted = true;
    const show = (page?: ReadyPage): void => {
      if (!wanted) return;
      if (page) setVisit({ page, location, fromHistory });
      else window.location.reload();
    };
    // A link has loaded its page before it changes the address. Back has not.
    if (fromHistory) load(location.pathname, window.location.href, show);
    else pageAt(location.pathname).then(show, () => show());
    return () => {
      wanted = false;
    };
  }, [location, visit.location, fromHistory, pageAt, load]);

  if (loading.state !== 'failed' || location === visit.location) return { visit, loading };
  // Back has changed the address already, and giving up returns it to the page that shows.
  const dismiss = (): void => {
    loading.dismiss();
    const { pathname, search, hash } = visit.location;
    void navigate({ pathname, search, hash });
  };
  return { visit, loading: { ...loading, dismiss } };
}
