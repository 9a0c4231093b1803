import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { faintOnAncestors } from '#tests/support/ancestor-contrast.ts';
import { overflowing } from '#tests/support/pseudo.ts';
import { style } from '#tests/support/reading.ts';
import { visit } from '#tests/support/visit.ts';

const selectors = /:(where|is)\(/.source;
const logical = /(inline|block)-size|(margin|padding|border)-(inline|block)|inset/.source;
const variables = /var\(|color-scheme:/.source;
const gaps = {
  ':where() and :is()': selectors,
  'logical properties': logical,
  'custom properties': variables,
  'any of those, grid or calc(), as Opera Mini': `${selectors}|${logical}|${variables}|grid|gap|(calc|clamp|min)\\(`,
};

/** Misspells these parts of the page's styles, so that Chromium drops what an older browser would. */
const forget = (page: Page, pattern: string) =>
  page.locator('head style').evaluate((sheet, source) => {
    sheet.textContent = (sheet.dataset.whole ??= sheet.textContent).replaceAll(
      new RegExp(source, 'g'),
      (known) => `${known.slice(0, -1)}-x${known.slice(-1)}`,
    );
  }, pattern);

test.each(['/', '/training', '/blogs', '/contact'])(
  'with scripts off, %s can be read in a browser that lacks parts of CSS',
  async (path) => {
    const page = await visit(path, { width: 320, javaScriptEnabled: false });
    for (const [gap, pattern] of Object.entries(gaps)) {
      await forget(page, pattern);
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme });
        expect.soft(await page.locator('body').evaluate(faintOnAncestors), gap).toEqual([]);
      }
      expect.soft(await overflowing(page), gap).toEqual([]);
    }
    await page.locator('head style').evaluate((sheet) => sheet.remove());
    const icons = await page
      .locator('svg[aria-hidden]')
      .evaluateAll((all) => all.map((icon) => icon.getBoundingClientRect().height));
    expect(Math.max(...icons), 'An icon with no styles at all').toBeLessThanOrEqual(48);
  },
);

test('the focus has our ring in a browser without :focus-visible', async () => {
  const page = await visit('/about');
  await forget(page, ':focus-visible');
  await page.keyboard.press('Tab');
  expect(await style(page.locator(':focus'), 'outline')).toMatch(/solid 3px$/);
});
