import type { Page } from 'playwright-core';
import { narrowWidth, wideWidth } from '../rules.ts';
import { expand, openDetails, turnOn, widget, type State } from './state.ts';

/** Named after the standard menus. A site with others has its first, second and third audited. */
const menus = ['services', 'about', 'more'].map((menu, position) => ({
  menu,
  position,
  found: { marker: `:nth-child(${position + 1} of ${widget('dropdown')})`, optional: true },
}));

const dropdowns = menus.map(({ menu, position, found }): State => ({
  ...found,
  name: `dropdown-${menu}`,
  reach: 'shell',
  width: wideWidth,
  fleeting: true,
  enter: (page) => expand(page.locator(`${widget('dropdown')} > button`).nth(position)),
}));

async function openMobileMenu(page: Page): Promise<void> {
  await page.locator(`button${widget('mobile-menu-button')}`).press('Enter');
  await page.locator(widget('mobile-menu')).waitFor();
}

const mobileMenu: State = {
  name: 'mobile-menu',
  marker: widget('mobile-menu-button'),
  reach: 'shell',
  width: narrowWidth,
  enter: openMobileMenu,
};

const submenus = menus.map(({ menu, position, found }): State => ({
  ...mobileMenu,
  ...found,
  name: `submenu-${menu}`,
  async enter(page: Page): Promise<void> {
    await openMobileMenu(page);
    await expand(page.locator(`${widget('submenu')} > button`).nth(position));
  },
}));

async function flip(page: Page, selector: string): Promise<void> {
  const control = page.locator(selector);
  const wasOn = await control.isChecked();
  await turnOn(control, `[aria-checked=${!wasOn}]`);
}

export const shellStates: State[] = [
  ...dropdowns,
  mobileMenu,
  ...submenus,
  {
    name: 'languages',
    marker: widget('languages'),
    reach: 'shell',
    optional: true,
    fleeting: true,
    enter: (page) => openDetails(page.locator(widget('languages'))),
  },
  {
    name: 'theme-switched',
    marker: widget('theme-switch'),
    reach: 'shell',
    fleeting: true,
    enter: (page) => flip(page, widget('theme-switch')),
  },
  {
    name: 'motion-stopped',
    marker: widget('motion-switch'),
    reach: 'shell',
    enter: (page) => flip(page, widget('motion-switch')),
  },
  {
    name: 'announcement-dismissed',
    marker: `[data-announcement="on"] ${widget('announcement')}`,
    reach: 'shell',
    optional: true,
    async enter(page: Page): Promise<void> {
      const button = page.locator(widget('announcement'));
      // Its last day may have passed since the build.
      if (await button.isVisible()) await button.press('Enter');
      await button.waitFor({ state: 'hidden' });
    },
  },
  {
    name: 'light-site',
    marker: widget('full-site'),
    reach: 'shell',
    async enter(page: Page): Promise<void> {
      const savingData = await page.addInitScript(
        `Object.defineProperty(navigator, 'connection', { value: { saveData: true } })`,
      );
      await page.reload();
      // The tab may be used again.
      await savingData.dispose();
      await page.locator(widget('full-site')).waitFor();
    },
  },
  {
    name: 'scrolled',
    marker: widget('scroll-top'),
    reach: 'shell',
    isScrolled: true,
    async enter(page: Page): Promise<void> {
      await page.evaluate(() => scrollTo({ top: document.body.scrollHeight, behavior: 'instant' }));
      await page.locator(widget('scroll-top')).waitFor();
    },
  },
  {
    name: 'loading-failed',
    marker: widget('scroll-top'),
    reach: 'shell',
    fleeting: true,
    async enter(page: Page): Promise<void> {
      await page.route('**/*', (route) => route.abort());
      await page.locator('footer nav a[href^="/"]:not([aria-current])').first().press('Enter');
      await page.locator(widget('loading-failed')).waitFor();
    },
  },
];
