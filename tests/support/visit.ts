import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { sharedSite } from './site.ts';
import { closeTab, openTab, wipe, type Tab } from './tabs.ts';

export type VisitOptions = BrowserContextOptions & {
  width?: number;
  height?: number;
  site?: { url: string };
  /** Runs in a new tab, before the page loads: the place for init scripts and a fake clock. */
  before?: (page: Page) => unknown;
  /** False returns once the HTML is parsed, for tests that hold the scripts back. */
  waitForHydration?: boolean;
  /** Console and uncaught errors that the test provokes. Any other fails it. */
  expectedErrors?: RegExp[];
};

export const withMotion = { reducedMotion: 'no-preference' } as const;

const tabsByPage = new WeakMap<Page, Tab>();

/** Half the cost of a visit is its new tab, so a test with no set-up of its own takes a wiped one. */
const spares = new Map<string, Tab>();

export async function hydrated(page: Page) {
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
}

/** The URLs beyond loopback that the page or its popups asked for. None was reached. */
export function outsideRequests(page: Page) {
  return tabsByPage.get(page)!.outsideRequests;
}

async function keepAsSpare(tab: Tab, kind: string, origin: string) {
  const { page } = tab;
  // A test may have opened a popup, closed its page, or left it on the browser's error page.
  const isIntact = page.context().pages().length === 1 && page.url().startsWith(origin);
  if (!isIntact || spares.has(kind)) return closeTab(tab);
  await wipe(tab).then(
    () => spares.set(kind, tab),
    () => closeTab(tab),
  );
}

/**
 * Opens a page of the site as a new visitor, until the test ends. Motion is reduced unless the
 * test passes `withMotion`, since Playwright waits for whatever it presses to be still.
 */
export async function visit(path: string, options: VisitOptions = {}) {
  const { width = 1280, height = 800, site = sharedSite, before, ...others } = options;
  const {
    waitForHydration = true,
    expectedErrors = [],
    reducedMotion = 'reduce',
    ...settings
  } = others;
  const kind = JSON.stringify([site.url, settings]);
  const isPlain = !before && Object.keys(settings).every((name) => name === 'javaScriptEnabled');

  const viewport = { width, height };
  const used = isPlain ? spares.get(kind) : undefined;
  if (used) spares.delete(kind);
  const tab = used ?? (await openTab({ viewport, reducedMotion, ...settings }));
  const { page } = tab;
  tabsByPage.set(page, tab);
  onTestFinished(async ({ task }) => {
    const unexpected = tab
      .errors()
      .filter((error) => !expectedErrors.some((pattern) => pattern.test(error)));
    const isReusable = isPlain && reducedMotion === 'reduce' && task.result?.state === 'pass';
    await (isReusable ? keepAsSpare(tab, kind, site.url) : closeTab(tab));
    expect(unexpected, `Errors in the browser, on a visit to ${path}`).toEqual([]);
  });

  if (used) {
    page.once('framenavigated', tab.forget);
    await page.emulateMedia({ reducedMotion, colorScheme: 'light' });
    await page.setViewportSize(viewport);
  }
  await before?.(page);
  // Not at the commit: Chromium ignores a route that is added just then.
  await page.goto(site.url + path, { waitUntil: waitForHydration ? 'load' : 'domcontentloaded' });
  if (used) await tab.session.send('Page.resetNavigationHistory');
  if (waitForHydration && settings.javaScriptEnabled !== false) await hydrated(page);
  return page;
}
