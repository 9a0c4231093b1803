import { expect, test } from 'vitest';
import { testMainJourneys } from '#tests/support/main-journeys.ts';
import { asOldestBrowser } from '#tests/support/old-browsers/simulate.ts';
import { expectHeading, heading, oneOfEachKind, open } from '#tests/support/reading.ts';
import { visit, withMotion, type VisitOptions } from '#tests/support/visit.ts';

const visitAsOldest = (path: string, options?: VisitOptions) =>
  visit(path, { ...options, before: asOldestBrowser });

test('the simulation takes away what the oldest browsers lack', async () => {
  const page = await visitAsOldest('/privacy');
  const gone = [
    '[].at',
    '[].values().map',
    'Object.hasOwn',
    'Intl.Segmenter',
    'AbortSignal.timeout',
    'window.structuredClone',
    'window.requestIdleCallback',
    'navigator.locks',
    'document.body.ariaExpanded',
    'document.createElement("dialog").showModal',
  ];
  expect(await page.evaluate(`[${gone.join()}]`)).toEqual(gone.map(() => undefined));
  await expect(page.evaluate('document.body.matches(":focus-visible")')).rejects.toThrow('valid');
});

// A visit fails by itself on any error.
test('each kind of page is hydrated, and so is an unknown URL', async () => {
  const page = await visitAsOldest('/no-such-page', withMotion);
  await expectHeading(page, 'Oops, Page Error');
  for (const { path } of oneOfEachKind) {
    await open(page, path);
    // The error screen has a heading too, but logs its error.
    expect(await heading(page).count(), path).toBe(1);
  }
});

testMainJourneys('an old browser', visitAsOldest);
