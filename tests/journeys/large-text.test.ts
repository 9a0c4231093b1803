import { expect, test } from 'vitest';
import { largeTextProblems } from '#tests/support/large-text.ts';
import { oneOfEachKind } from '#tests/support/reading.ts';
import { visit } from '#tests/support/visit.ts';

// Menus, dialogs and the form's errors are in `pseudo-states.test.ts`, which opens each of them.
test.each([
  ...oneOfEachKind.map(({ path }) => `/fr${path}`),
  ...['/', '/training', '/pentest'].map((path) => `/ar-XB${path}`),
])('%s reflows at 320 px with a large default font', async (path) => {
  expect(await largeTextProblems(await visit(path, { width: 320 }))).toEqual([]);
});

test('so does the list of languages, which opens over the switches', async () => {
  const page = await visit('/fr/about', { width: 320 });
  await page.locator('[data-widget=languages] summary').click();
  expect(await largeTextProblems(page)).toEqual([]);
  await page.locator('[data-widget=languages] ul').evaluate(({ style }) => (style.zIndex = 'auto'));
  expect((await largeTextProblems(page)).join()).toContain('is covered');
});

test('so does the home page with scripts off, where a carousel is a plain grid', async () => {
  const page = await visit('/', { width: 320, javaScriptEnabled: false });
  expect(await largeTextProblems(page)).toEqual([]);
});

test.each([
  ['padding: 0 4rem', 'is broken in a narrow column'],
  ['height: 1px; overflow: hidden', 'spills out of its h1'],
  ['transform: translateY(4rem)', 'overlaps'],
  ['width: 12rem', 'The page is'],
])('a heading with %s is noticed', async (style, problem) => {
  const page = await visit('/industries', { width: 320 });
  await page.locator('h1').evaluate((title, planted) => (title.style.cssText = planted), style);
  expect((await largeTextProblems(page)).join()).toContain(problem);
});
