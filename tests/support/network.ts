import type { Page, Route } from 'playwright-core';

/** What Chromium, and the site itself, log for a file that does not arrive. */
export const lostFile = /Failed to (load|fetch)/;

function signal() {
  let resolve = () => {};
  const promise = new Promise<void>((settle) => (resolve = settle));
  return { promise, resolve };
}

/** Holds the matching requests back until `release`. `asked` resolves at the first of them. */
export async function hold(page: Page, url: string | RegExp) {
  const asked = signal();
  const released = signal();
  await page.route(url, async (route) => {
    asked.resolve();
    await released.promise;
    await route.continue();
  });
  return { asked: asked.promise, release: released.resolve };
}

const drop = (route: Route) => route.abort('internetdisconnected');

/** Fails every request until the function that it returns is called. */
export async function goOffline(page: Page) {
  await page.route('**/*', drop);
  return () => page.unroute('**/*', drop);
}

/** Counts the full page loads from now on. */
export function countLoads(page: Page) {
  let loads = 0;
  page.on('request', (request) => (loads += Number(request.isNavigationRequest())));
  return () => loads;
}

/** For `before`: the visitor's browser asks to save data. */
export const savingData = (page: Page) =>
  page.addInitScript(
    `Object.defineProperty(navigator, 'connection', { value: { saveData: true } })`,
  );
