import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { declarations } from '#pages/pages.ts';
import { expectAccessible } from '#tests/support/accessibility.ts';
import { addLanguages } from '#tests/support/added-languages.ts';
import { siteUrl } from '#tests/support/build.ts';
import { results } from '#tests/support/search.ts';
import { buildVariant } from '#tests/support/variant.ts';
import { visit } from '#tests/support/visit.ts';

const site = await buildVariant({ edit: addLanguages });
const { nav, preferences } = site.project.readJson('locales/en/common.json');

const languageOf = (page: Page) =>
  page.locator('html').evaluate(({ lang, dir }: HTMLElement) => `${lang} ${dir}`);

const headLinks = (page: Page, rel: string) =>
  page
    .locator(`link[rel=${rel}]:not([type])`)
    .evaluateAll((links: HTMLLinkElement[]) =>
      links.map(({ hreflang, href }) => `${hreflang} ${href}`.trim()),
    );

/** The words, shown or spoken, that a screen reader would not read in English from left to right. */
function wordsNotInEnglish(page: Page) {
  return page
    .locator('body *:not(script, style, time, data, [translate=no], [translate=no] *)')
    .evaluateAll((elements) =>
      elements.flatMap((element) => {
        if (element.closest('[lang]')?.matches('[lang=en][dir=ltr]')) return [];
        const shown = [...element.childNodes].map((node) =>
          node instanceof Text ? node.data : '',
        );
        const attributes = element.textContent ? [] : ['alt', 'aria-label', 'placeholder', 'title'];
        const spoken = attributes.map((name) => element.getAttribute(name) ?? '');
        return [...shown, ...spoken].filter((words) => /\p{L}/u.test(words));
      }),
    );
}

test('a folder with one text gives every page in that language', async () => {
  const pagesIn = (folder: string) =>
    readdirSync(join(site.folder, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('index.html') && !/^(ha|pt-BR|ar-EG|tiv)\b/.test(file))
      .toSorted();
  expect(pagesIn('ha')).toEqual(pagesIn(''));

  const page = await visit('/ha/about', { site });
  await expectAccessible(page);
  await page.getByRole('banner').getByRole('link', { name: 'Gida' }).click();
  await page.waitForURL(/\/ha\/?$/);
  expect(await languageOf(page)).toBe('ha ltr');
});

test('with scripts off, the switcher leads to the same page under each language’s own name', async () => {
  const page = await visit('/bootcamp', { site, javaScriptEnabled: false, width: 320 });
  for (const [name, path, language] of [
    ['Hausa', '/ha/bootcamp', 'ha ltr'],
    ['Português (Brasil)', '/pt-BR/bootcamp', 'pt-BR ltr'],
    ['العربية (مصر)', '/ar-EG/bootcamp', 'ar-EG rtl'],
    ['English', '/bootcamp', 'en ltr'],
  ]) {
    await page.locator('[data-widget=languages] summary').click();
    await page.getByRole('link', { name, exact: true }).click();
    await page.waitForURL(site.url + path);
    expect(await languageOf(page)).toBe(language);
  }
});

test('the switcher follows the visitor from page to page, and to one that does not exist', async () => {
  const page = await visit('/ha/no/such/page', { site });
  const english = page.locator('[data-widget=languages] a[hreflang=en]');
  expect(await languageOf(page)).toBe('ha ltr');
  expect(await english.getAttribute('href')).toBe('/no/such/page');
  await page.getByRole('banner').getByRole('link', { name: nav.industries }).click();
  await expect.poll(() => english.getAttribute('href')).toBe('/industries');
});

test('neither the browser’s language nor an earlier visit changes the language of a page', async () => {
  const page = await visit('/ha', { site, locale: 'ar-EG' });
  expect(await languageOf(page)).toBe('ha ltr');
  await page.goto(`${site.url}/`, { waitUntil: 'networkidle' });
  expect([page.url(), await languageOf(page)]).toEqual([`${site.url}/`, 'en ltr']);
  expect(await wordsNotInEnglish(page)).toEqual([]);
});

test('a language that the browser has no formats for does not borrow the visitor’s plurals or digits', async () => {
  const page = await visit('/tiv/blogs', { site, locale: 'ar-EG' });
  await page.locator('[data-widget=blog-filter]').getByRole('link', { name: 'Careers' }).click();
  await expect.poll(() => page.locator('#article-count').textContent()).toBe('Ngeren 3');
});

test('every text that falls back is marked as English, on every kind of page', async () => {
  const paths = Object.values(declarations).flatMap((page) =>
    page.records || page.standIn ? [] : [page.path],
  );
  const { items } = site.project.readJson('src/content/security.json');
  const page = await visit('/ha', { site, javaScriptEnabled: false });
  const unmarked = new Set<string>();
  for (const path of [
    ...paths,
    ...items.map(({ key }: { key: string }) => `/${key}`),
    '/blog/article-0',
  ]) {
    await page.goto(`${site.url}/ha${path}`);
    for (const words of await wordsNotInEnglish(page)) unmarked.add(words);
  }
  expect([...unmarked]).toEqual(['Gida']);
});

test('a text that a platform left empty shows in English, and so does the title', async () => {
  const { title } = site.project.readJson('locales/en/pages.json').blog;
  const page = await visit('/pt-BR/blogs', { site });
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(title);
  expect(await page.locator('title').getAttribute('lang')).toBe('en');
  expect(await wordsNotInEnglish(page)).toEqual([]);
});

test('only a mostly untranslated page says so, points to English and has no alternates', async () => {
  const page = await visit('/pt-BR/about', { site });
  const notice = page.getByText(preferences.untranslated);
  expect(await notice.isVisible()).toBe(true);
  expect(await headLinks(page, 'canonical')).toEqual([`${siteUrl}/about`]);
  expect(await headLinks(page, 'alternate')).toEqual([]);

  await page.getByRole('link', { name: nav.accountDeletion }).click();
  await notice.waitFor({ state: 'detached' });
  const alternates = [
    `en ${siteUrl}/account-deletion`,
    `pt-BR ${siteUrl}/pt-BR/account-deletion`,
    `x-default ${siteUrl}/account-deletion`,
  ];
  await expect.poll(() => headLinks(page, 'alternate')).toEqual(alternates);
  expect(await headLinks(page, 'canonical')).toEqual([`${siteUrl}/pt-BR/account-deletion`]);
  await page.goto(`${site.url}/account-deletion`);
  expect(await headLinks(page, 'alternate')).toEqual(alternates);
});

test.each([
  ['a model’s translation says that it is unreviewed', '/ar-EG/blogs', 1],
  ['a page that is all English does not', '/ar-EG/about', 0],
  ['one that the owner has marked reviewed does not', '/pt-BR/account-deletion', 0],
  ['nor does a person’s translation', '/ha/about', 0],
])('%s', async (_, path, lines) => {
  const page = await visit(path, { site });
  const line = page.getByText(preferences.unreviewed).filter({ visible: true });
  expect(await line.count()).toBe(lines);
});

test('an English result among right-to-left ones is marked with its language and direction', async () => {
  const page = await visit('/ar-EG/search?q=privacy', { site });
  const title = results(page).first().getByRole('heading');
  expect([await title.getAttribute('lang'), await title.getAttribute('dir')]).toEqual([
    'en',
    'ltr',
  ]);
});

test('a count takes the plural form and the digits of its language', async () => {
  const page = await visit('/ar-EG/blogs', { site });
  const count = () => page.locator('#article-count').textContent();
  await expect.poll(count).toBe('٥ مقالات');
  await page.locator('[data-widget=blog-filter]').getByRole('link', { name: 'Design' }).click();
  await expect.poll(count).toBe('مقالان');
});

test.each([
  ['', ['2 weeks', '18 Dec 2023', '2:30pm']],
  ['/pt-BR', ['2 semanas', '18 de dezembro de 2023', '14:30']],
  ['/ar-EG', ['أسبوعان', '١٨ ديسمبر ٢٠٢٣', '٢:٣٠ م']],
])(
  'at %s/bootcamp, dates and times follow the language, not the visitor’s zone',
  async (root, texts) => {
    const page = await visit(`${root}/bootcamp`, { site, timezoneId: 'Pacific/Honolulu' });
    expect(await page.locator('time, data').allTextContents()).toEqual(
      expect.arrayContaining(texts),
    );
  },
);
