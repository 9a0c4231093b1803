import { useDeferredValue, useLayoutEffect, useMemo, type ReactNode } from 'react';
import {
  Outlet,
  ScrollRestoration,
  useLocation,
  useMatches,
  useNavigationType,
  useParams,
  type Location,
} from 'react-router-dom';
import { anchors } from '#schema/constants.ts';
import type { PageData } from '#schema/page-data.ts';
import { SendNotices } from '#sections/SendNotices.tsx';
import { useSite } from '#sections/site.ts';
import { FirstScreenOnly } from '#ui/FirstScreenFirst.tsx';
import { Island } from '#ui/Island.tsx';
import type { ArrivalState } from '#ui/navigation.ts';
import { Parts } from '#ui/Parts.tsx';
import { scrollStorageKey, useArrival, useFirstPosition } from './arrival.ts';
import { startedEvent } from './early-visit.ts';
import { Footer } from './shell/Footer.tsx';
import { Header, SkipLink } from './shell/Header.tsx';
import { LoadingState } from './shell/LoadingState.tsx';
import { CurrentPageContext } from './shell/MenuLink.tsx';
import { UtilityBar } from './shell/UtilityBar.tsx';
import { useOfflineCopy } from './useOfflineCopy.ts';
import { useEntrances } from './useEntrances.ts';

function announceStart(): void {
  document.documentElement.dataset.scripts = '';
  dispatchEvent(new Event(startedEvent));
}

/** In an island that cannot be touched, so it hydrates with the last of the others. */
function AllHydrated(): ReactNode {
  useLayoutEffect(() => void (document.documentElement.dataset.hydrated = ''), []);
  useFirstPosition();
  return null;
}

export function Layout(): ReactNode {
  const page = useMatches().slice(-1)[0]?.loaderData as PageData;
  const key = Object.values(useParams()).join();
  const { announcement } = useSite();
  useArrival(page);
  const wholePage = useDeferredValue(page);
  const { hash, state } = useLocation() as Location<ArrivalState>;
  // Back, an anchor and a link that glides or stays all need the whole page, to find their place.
  const opensAtTop = useNavigationType() === 'PUSH' && !hash && !state;
  useEntrances(wholePage);
  useOfflineCopy(page);
  useLayoutEffect(announceStart, []);

  // The router renders this again as a link is tapped, when only the progress bar need change.
  const content = useMemo(
    () => (
      <CurrentPageContext value={page}>
        <SkipLink />
        <Parts of={announcement} />
        <Island>
          <UtilityBar page={page} />
        </Island>
        <Header />
        {/* Replaced whole, or Orca would slip from a removed link to the new heading in silence. */}
        <main key={`${page.kind} ${key}`} id={anchors.main}>
          <Outlet />
        </main>
        <Island>
          <Footer />
        </Island>
        <SendNotices />
        <LoadingState />
        <ScrollRestoration storageKey={scrollStorageKey} />
        <Island>
          <AllHydrated />
        </Island>
      </CurrentPageContext>
    ),
    [page, key, announcement],
  );
  return <FirstScreenOnly value={opensAtTop && wholePage !== page}>{content}</FirstScreenOnly>;
}
