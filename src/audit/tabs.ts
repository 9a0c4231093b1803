import type { Page } from 'playwright-core';
import { blankPath, type NetworkGuard } from './network-guard.ts';
import { probeScript } from './probe-script.ts';

export type Tabs = {
  /** Lends a tab in which nothing is stored. `reuse` is for a page that stores only what we know of. */
  use(reuse: boolean, work: (page: Page) => Promise<void>): Promise<void>;
};

/** Generous, since a busy machine must not make a state look out of reach. */
const stepTimeout = 60_000;

/** Ends a visit to a page whose script never yields. */
const visitTimeout = 600_000;

/** A tab's history and its renderer's memory grow with each page. */
const mostVisitsInTab = 40;

/** A tab that has been used has the site's code and fonts ready, which saves a fifth of a visit. */
export function openTabs(guard: NetworkGuard, root: URL): Tabs {
  const idle: { page: Page; visits: number }[] = [];

  async function open(): Promise<Page> {
    const page = await (await guard.newContext()).newPage();
    page.setDefaultTimeout(stepTimeout);
    await page.addInitScript(await probeScript());
    return page;
  }

  /** So that no draft or remembered switch passes to the next visit. */
  async function wipe(page: Page): Promise<void> {
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    // A page stores things as it is left, so it is left first, for a blank one of its origin.
    await page.goto(new URL(blankPath, root).href);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((store) => store.clear()));
    await page.emulateMedia({ reducedMotion: 'no-preference' });
  }

  return {
    async use(reuse, work) {
      const { page, visits } = (reuse ? idle.pop() : undefined) ?? {
        page: await open(),
        visits: 0,
      };
      const close = (): Promise<void> => page.context().close();
      const watchdog = setTimeout(() => void close(), visitTimeout);
      let isKept = false;
      try {
        await work(page);
        if (reuse && visits < mostVisitsInTab) {
          await wipe(page);
          isKept = true;
        }
      } finally {
        clearTimeout(watchdog);
        if (isKept) idle.push({ page, visits: visits + 1 });
        else await close();
      }
    },
  };
}
