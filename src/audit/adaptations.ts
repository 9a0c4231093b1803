import type { Page } from 'playwright-core';
import { narrowWidth, wideWidth, type Violation } from './rules.ts';
import { sessionOf } from './session.ts';

/** Chromium's default sizes, for ordinary and for fixed-width text. */
const usualFont = { standard: 16, fixed: 13 };
const largeFont = { standard: 32, fixed: 26 };

/** Yields what each adaptation newly breaks, while the page still shows it. */
export async function* checkAdaptations(page: Page): AsyncGenerator<Violation> {
  const position = await page.evaluate(() => ({ left: scrollX, top: scrollY }));
  try {
    yield* checkForcedColors(page);
    yield* checkLargeText(page);
  } finally {
    await page.evaluate(async (to) => {
      await afaraProbe.settle();
      afaraProbe.jumpTo(to);
    }, position);
  }
}

async function* checkForcedColors(page: Page): AsyncGenerator<Violation> {
  if (await page.evaluate(() => matchMedia('(forced-colors: active)').matches)) return;
  await page.evaluate(() => afaraProbe.noteOwnColors());
  try {
    await page.emulateMedia({ forcedColors: 'active' });
    yield* await page.evaluate(() => afaraProbe.checkForcedColors());
  } finally {
    await page.emulateMedia({ forcedColors: 'none' });
  }
}

async function* checkLargeText(page: Page): AsyncGenerator<Violation> {
  const viewport = page.viewportSize();
  const session = await sessionOf(page);
  const reported = new Set<string>();
  const isNew = ({ selector }: Violation): boolean =>
    !reported.has(selector) && Boolean(reported.add(selector));
  try {
    for (const width of [wideWidth, narrowWidth]) {
      await session.send('Page.setFontSizes', { fontSizes: usualFont });
      if (viewport) await page.setViewportSize({ ...viewport, width });
      await page.evaluate(() => afaraProbe.noteUsualText());
      // WCAG does not ask for text at 200% and a narrow window at once.
      const doubles = width === wideWidth;
      if (doubles) await page.evaluate(() => afaraProbe.noteUsualSizes());
      await session.send('Page.setFontSizes', { fontSizes: largeFont });
      if (doubles) {
        yield* (await page.evaluate(() => afaraProbe.checkDoubledText())).filter(isNew);
        await page.evaluate(() => afaraProbe.restoreTextSize());
      }
      yield* (await page.evaluate(() => afaraProbe.checkLargeFont())).filter(isNew);
    }
  } finally {
    await session.send('Page.setFontSizes', { fontSizes: usualFont });
    if (viewport) await page.setViewportSize(viewport);
    await page.evaluate(() => afaraProbe.restoreTextSize());
  }
}
