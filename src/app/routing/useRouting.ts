import type { i18n } from 'i18next';
import { useEffect, useState } from 'react';
import { useLocation, useNavigationType, type Location } from 'react-router-dom';
import type { ReadyPage } from './page-components.ts';
import { createPageStore } from './page-store.ts';
import { useLinks, type Loading } from './useLinks.ts';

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
  const loading = useLinks(pageAt, first.data.site);

  useEffect(() => {
    if (location === visit.location) return undefined;
    let wanted = true;
    pageAt(location.pathname).then(
      (page) => wanted && setVisit({ page, location, fromHistory }),
      () => wanted && window.location.reload(),
    );
    return () => {
      wanted = false;
    };
  }, [location, visit.location, fromHistory, pageAt]);

  return { visit, loading };
}
