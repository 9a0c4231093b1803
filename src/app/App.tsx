import '#ui/theme/global.css.ts';
import { useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { anchors } from '#schema/constants.ts';
import { LocaleContext } from '#i18n/locale.ts';
import { addTexts, createTranslator } from '#i18n/translator.ts';
import { SiteContext } from '#sections/site.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { hydratedEvent } from './hydrated-event.ts';
import { CurrentPathContext } from './routing/current-path.ts';
import type { ReadyPage } from './routing/page-components.ts';
import { useArrival } from './routing/useArrival.ts';
import { useRouting } from './routing/useRouting.ts';
import { Footer } from './shell/Footer.tsx';
import { Header } from './shell/Header.tsx';
import { LoadingState } from './shell/LoadingState.tsx';
import { SkipLink } from './shell/SkipLink.tsx';
import { UtilityBar } from './shell/UtilityBar.tsx';
import { useEntrances } from './useEntrances.ts';

function announceHydration(): void {
  Object.assign(document.documentElement.dataset, { scripts: '', hydrated: '' });
  dispatchEvent(new Event(hydratedEvent));
}

export function App({ first }: { first: ReadyPage }): ReactNode {
  const { site } = first.data;
  const [translator] = useState(() => {
    const created = createTranslator(site.language.tag, site.firm, site.digits);
    addTexts(created, first.data.texts);
    return created;
  });
  const { visit, loading } = useRouting(first, translator);
  const { data, element } = visit.page;
  useArrival(visit);
  useEntrances(data);
  useLayoutEffect(announceHydration, []);

  // Kept apart from `loading`, so that a tap on a link repaints only the progress bar.
  const page = useMemo(
    () => (
      <CurrentPathContext value={data.path}>
        <SkipLink />
        <UtilityBar mostlyUntranslated={data.mostlyUntranslated} />
        <Header />
        {/* Replaced whole, or Orca would slip from a removed link to the new heading in silence. */}
        <main key={data.path} id={anchors.main}>
          <ErrorBoundary>{element}</ErrorBoundary>
        </main>
        <Footer />
      </CurrentPathContext>
    ),
    [data, element],
  );

  return (
    <I18nextProvider i18n={translator}>
      <LocaleContext value={site}>
        <SiteContext value={site}>
          <ErrorBoundary wholePage>
            {page}
            <LoadingState loading={loading} />
          </ErrorBoundary>
        </SiteContext>
      </LocaleContext>
    </I18nextProvider>
  );
}
