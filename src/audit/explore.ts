import type { Page, Route } from 'playwright-core';
import type { Violation } from './rules.ts';

export type Explorer = {
  /** Our own widgets have states, and are left alone. */
  isOwn: boolean;
  /** Matches what another visit explores. */
  known?: string;
  /** `opened` is the selector of the control that was pressed. */
  record: (found: Violation[] | AsyncIterable<Violation>, opened?: string) => Promise<void>;
  /** Runs axe, the id check and the advice on the page as it stands, and records what is new. */
  auditShown: (opened: string) => Promise<void>;
  /** Says, in a sentence for the report, what was left untried. */
  skip: (reason: string) => void;
};

/**
 * Operates the page's controls, and audits what they show. The probe decides each step, and asks
 * for what a script cannot do. It leaves the page unable to submit a form or to navigate itself.
 */
export async function explore(page: Page, explorer: Explorer): Promise<void> {
  const { isOwn, known } = explorer;
  if (!(await page.evaluate((how) => afaraProbe.startExploring(how), { isOwn, known }))) return;
  let isInForm = false;
  const holdBack = (route: Route): Promise<void> => answer(route, page, isInForm, explorer);
  const close = (popup: Page): void => void popup.close().catch(() => undefined);
  await page.route('**/*', holdBack);
  page.on('popup', close);
  try {
    for (;;) {
      const step = await page.evaluate(() => afaraProbe.nextStep());
      if (!step) break;
      if ('press' in step) await page.keyboard.press(step.press);
      else if ('pointAt' in step) await page.mouse.move(...step.pointAt);
      else if ('found' in step) await explorer.record(step.found, step.opened);
      else if ('shownBy' in step) await explorer.auditShown(step.shownBy);
      else if ('skipped' in step) explorer.skip(step.skipped);
      else ({ isInForm } = step);
    }
  } finally {
    page.off('popup', close);
    await page.unroute('**/*', holdBack);
  }
}

/** A script can send a form's fields by itself, so only what carries nothing is let through. */
function answer(route: Route, page: Page, isInForm: boolean, { skip }: Explorer): Promise<void> {
  const request = route.request();
  const { origin, search } = new URL(request.url());
  if (request.isNavigationRequest()) {
    const isEmbed = request.frame().parentFrame() && origin !== new URL(page.url()).origin;
    // "No content" leaves the page where it is, which a failed request would not.
    return isEmbed && !isInForm ? route.fallback() : route.fulfill({ status: 204 });
  }
  const isAsset = ['stylesheet', 'script', 'font'].includes(request.resourceType());
  const carriesNothing = request.method() === 'GET' && !isInForm && (isAsset || !search);
  if (carriesNothing) return route.fallback();
  if (origin === new URL(page.url()).origin) {
    skip(
      'A control made a request that could carry data. It was refused, so its answer was not audited.',
    );
  }
  return route.abort();
}
