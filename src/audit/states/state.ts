import type { Locator, Page } from 'playwright-core';
import { documentIds } from '#schema/page-data.ts';

export type State = {
  name: string;
  /** A selector that a page's HTML matches if the state can be reached there. */
  marker: string;
  /**
   * `shell` is the same on every page, and `fixed` on every page that has it, so one page in each
   * language will do. `content` differs from page to page.
   */
  reach: 'shell' | 'fixed' | 'content';
  /** True if an owner's content, or a release, may leave the site without it. */
  optional?: boolean;
  /** It exists only in the layout of this width: with the phone's menu, or with the dropdowns. */
  width?: number;
  /** True if it ends when the focus moves on, so that each theme must enter it afresh. */
  fleeting?: boolean;
  /** True if it is audited where it has scrolled to, and not from the top of the page. */
  isScrolled?: boolean;
  /** For a state that has a URL: the path of the page that it belongs to, and its own. */
  paths?: { owner: string; own: string };
  /** Resolves only once the state shows. */
  enter(page: Page): Promise<void>;
};

/** The state of a page that nobody has touched. */
export const restState = 'rest';

export function widget(name: string): string {
  return `[data-widget="${name}"]`;
}

/** Only this project's pages have the states. Another site's are audited at rest. */
export const ownSiteMarker = `body:has(> script#${documentIds.data}) [data-widget]`;

/** What stands around the content of each of our pages. */
export const shellSelector = `#${documentIds.root} > :is(section, header, footer)`;

/** Their menus, which are most of a page's controls, but for the items that mark the present page. */
export const shellItems = `${shellSelector} li:not(:has([aria-current]))`;

// States are entered by keyboard: a pointer would stay behind, and hover over whatever scrolls by.

/** Presses Enter on a control, and waits for it to match the selector. */
export async function turnOn(control: Locator, outcome: string): Promise<void> {
  await control.press('Enter');
  await control.and(control.page().locator(outcome)).waitFor();
}

export function expand(button: Locator): Promise<void> {
  return turnOn(button, '[aria-expanded=true]');
}

export function openDetails(details: Locator): Promise<void> {
  return turnOn(details.locator('summary').first(), '[open] > *');
}

/** Presses Enter on a control, and waits for the markup of `watched` to change. */
export async function change(control: Locator, watched: Locator = control): Promise<void> {
  const [element, before] = await Promise.all([watched.elementHandle(), watched.innerHTML()]);
  await control.press('Enter');
  await control
    .page()
    .waitForFunction((was) => was.element?.innerHTML !== was.before, { element, before });
}
