import { startTransition, type ReactNode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { languageRoot } from '#schema/addresses.ts';
import { documentIds, type PageData } from '#schema/page-data.ts';
import { App } from './App.tsx';
import { applyHead } from './routing/apply-head.ts';
import { withComponent, type ReadyPage } from './routing/page-components.ts';
import { tidyAddress } from './routing/tidy-address.ts';
import { resumeOnHydration } from './take-over.ts';

function app(first: ReadyPage): ReactNode {
  const { base, language } = first.data.site;
  return (
    <BrowserRouter basename={languageRoot(base, language.tag)}>
      <App first={first} />
    </BrowserRouter>
  );
}

async function start(): Promise<void> {
  const root = document.getElementById(documentIds.root);
  const json = document.getElementById(documentIds.data)?.textContent;
  if (!root || !json) throw new Error('The page has no root element, or no data.');
  const data = JSON.parse(json) as PageData;
  tidyAddress(data);

  if (data.path !== undefined) {
    const page = await withComponent(data);
    resumeOnHydration(root);
    // A transition hydrates in slices, which leaves a slow phone free to answer taps.
    startTransition(() => {
      hydrateRoot(root, app(page), { onRecoverableError: console.error });
    });
    return;
  }

  // This is 404.html, which the host serves for any unknown address in any language.
  const { pageForUnmatched } = await import('./routing/unmatched.ts');
  const page = await pageForUnmatched(data, location.pathname);
  applyHead(page.data);
  resumeOnHydration(root);
  createRoot(root).render(app(page));
}

start().catch((error: unknown) => {
  delete document.documentElement.dataset.scripts;
  console.error(error);
});
