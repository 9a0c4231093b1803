import { startTransition } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot, type Root, type RootOptions } from 'react-dom/client';
import { RouterProvider } from 'react-router-dom';
import { documentIds, type PageData } from '#schema/page-data.ts';
import { App, translatorFor } from './App.tsx';
import { trackEntries } from './arrival.ts';
import { applyHead } from './head.ts';
import { resumeOnHydration } from './hydration.ts';
import { giveUpScripts, keepReadable } from './keep-readable.ts';
import { createRouter } from './router.ts';
import { pageInPlaceOf, tidyUrl } from './unknown-url.ts';

/** Lets a slow phone answer a tap between two steps. Unlike a timer, it is prompt in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** Undefined in a page that was cut off, by Stop or by a link that was followed while it came. */
function readPageData(): PageData | undefined {
  try {
    return JSON.parse(document.getElementById(documentIds.data)?.textContent ?? '') as PageData;
  } catch {
    return undefined;
  }
}

async function start(): Promise<void> {
  await nextTask();
  const container = document.getElementById(documentIds.root);
  const prerendered = readPageData();
  if (!container || !prerendered) return giveUpScripts();
  // The host serves 404.html for any unknown URL, and the service worker its shell for any URL.
  const isStandIn = prerendered.path === undefined;
  const data = isStandIn ? await pageInPlaceOf(prerendered) : prerendered;
  if (!data) return giveUpScripts();
  tidyUrl(data);
  trackEntries();

  const translator = translatorFor(data);
  const router = await createRouter(data, translator);
  const app = (
    <App site={data.site} translator={translator}>
      {/* A link's first screen is drawn at once. In slices, each frame between would delay it. */}
      <RouterProvider router={router} useTransitions={false} />
    </App>
  );
  await nextTask();
  resumeOnHydration(container);

  const putBack = keepReadable(container);
  const { pathname } = location;
  let root: Root;
  function recover(error: unknown, isCaught: boolean): void {
    console.error(error);
    const wasPrerendered = location.pathname === pathname;
    // The error screen stands in only for a page that has no HTML here.
    if (isCaught && (isStandIn || !wasPrerendered)) return;
    // React cannot be unmounted while it reports an error.
    queueMicrotask(() => (wasPrerendered ? putBack(root) : location.reload()));
  }
  const options: RootOptions = {
    onRecoverableError: console.error,
    onCaughtError: (error) => recover(error, true),
    onUncaughtError: (error) => recover(error, false),
  };

  if (isStandIn) {
    applyHead(data);
    root = createRoot(container, options);
    flushSync(() => root.render(app));
    // The browser looked for the anchor in another page, and the router leaves a first page where it is.
    if (scrollY === 0) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  } else {
    // A transition hydrates in slices, which leaves a slow phone free to answer taps.
    startTransition(() => void (root = hydrateRoot(container, app, options)));
  }
}

start().catch((error: unknown) => {
  giveUpScripts();
  console.error(error);
});
