// Each job is done in the editor alone, and then looked for in the one release that publishes them all.
import { readdirSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { wordmark } from '#tests/fixtures/other-firm/identity.ts';
import { portrait } from '#tests/fixtures/other-firm/sections.ts';
import { serveFolder } from '#tests/support/build.ts';
import {
  button,
  field,
  follow,
  previewOf,
  readyProject,
  saveForm,
  startEditor,
  type Editor,
} from '#tests/support/editor.ts';
import { visit } from '#tests/support/visit.ts';

const project = readyProject();
let editor: Editor;

/** `change` is how Publish words it, and `path` the page of the release that `check` is given. */
type Job = {
  edit(): Promise<void>;
  change: string;
  path: string;
  check(site: Page): Promise<void>;
};

const jobs: Record<string, Job> = {
  'rebrand with a wordmark': {
    async edit() {
      const page = await editor.open('/');
      await follow(page, 'Firm and branding');
      await field(page, 'Name of the firm').fill('Lagoon Works');
      await field(page, 'Brand colour').fill('#77aa99');
      await page
        .getByText(/is the nearest shade that passes/)
        .first()
        .waitFor();
      await field(page, 'Brand colour').fill('#06352e');
      const file = {
        name: 'Our Wordmark.svg',
        mimeType: 'image/svg+xml',
        buffer: Buffer.from(wordmark('#fff')),
      };
      await field(page, 'Upload a new file for Wordmark').setInputFiles(file);
      await previewOf(page).locator('header img[src*=our-wordmark]').waitFor();
      await saveForm(page);
    },
    change: 'Firm and branding: changed Name of the firm, Wordmark, Colours',
    path: '/',
    async check(site) {
      expect(await site.title()).toContain('Lagoon Works');
      expect(await site.locator('header img').getAttribute('src')).toContain('our-wordmark');
      expect(await site.locator('meta[name=theme-color]').getAttribute('content')).toBe('#06352e');
    },
  },
  'publish an article with a link and a photo': {
    async edit() {
      const page = await editor.open('/');
      await follow(page, /^Articles/, 'New article');
      await field(page, 'Title').fill('Our New Classroom');
      await field(page, 'Introduction').fill('We have moved. See ');
      await button(page, 'Add a link').click();
      await field(page, 'Where it leads').fill('/training');
      await field(page, 'The words of the link').fill('our courses');
      await page.keyboard.press('Enter');
      await expect
        .poll(() => field(page, 'Introduction').inputValue())
        .toBe('We have moved. See [our courses](/training)');
      await field(page, 'Category').selectOption('Technology');
      await field(page, 'Publication date').fill('2025-01-15');
      await field(page, 'Upload a new file for Photo').setInputFiles({
        name: 'IMG_1.JPG',
        mimeType: 'image/jpeg',
        buffer: await portrait('#357'),
      });
      await field(page, 'Alt text').fill('A tutor by the window');
      await saveForm(page);
    },
    change: 'Articles: added “Our New Classroom”.',
    path: '/blog/our-new-classroom',
    async check(site) {
      expect(
        await site.getByRole('link', { name: 'our courses', exact: true }).getAttribute('href'),
      ).toBe('/training');
      expect(await site.getByAltText('A tutor by the window').count()).toBe(1);
    },
  },
  'add a priced course with a cohort': {
    async edit() {
      const page = await editor.open('/new/courses/items');
      await field(page, 'Name').fill('Cloud Engineering');
      await field(page, 'Role').fill('Cloud engineer');
      await field(page, 'Summary').fill('Run services in the cloud.');
      await field(page, 'Description').fill('You build a service.\nThen you keep it running.');
      await field(page, 'How many').fill('3');
      await field(page, 'Unit').selectOption('Months');
      await button(page, /^Add: Cohort/).click();
      await field(page, 'First day').fill('2099-02-02');
      await field(page, 'Last day').fill('2099-04-30');
      await field(page, 'Price').selectOption('A fee');
      await field(page, 'Amount').fill('350,000');
      await saveForm(page);
      expect(project.readJson('src/content/courses.json').items.at(-1)).toEqual({
        key: 'cloud-engineering',
        duration: { value: 3, unit: 'month' },
        cohorts: [{ from: '2099-02-02', to: '2099-04-30' }],
        schedule: {},
        price: { amount: 350_000 },
      });
    },
    change: 'Courses: added “Cloud Engineering”.',
    path: '/training/cloud-engineering',
    async check(site) {
      expect(await site.locator('main').innerText()).toMatch(/350,000[^]*2099|2099[^]*350,000/);
    },
  },
  'make a page and put it in a menu': {
    async edit() {
      const page = await editor.open('/new/pages/items');
      await field(page, 'Title').fill('Terms of Business');
      await field(page, 'Summary').fill('How we work with clients.');
      for (const heading of ['Payment', 'Scope']) {
        await button(page, /^Add: Section/).click();
        const section = page.getByRole('group', { name: /^Section \d/ }).last();
        await field(section, 'Title').fill(heading);
        await field(section, 'Text').fill(`What we agree about ${heading.toLowerCase()}.`);
      }
      await button(page, /^Move up Section 2: Scope/).press('Enter');
      expect(await page.locator(':focus').textContent()).toContain('Section 1: Scope');
      await saveForm(page);

      await follow(page, 'Content', 'Menus');
      await button(page, 'Add: Page to Links beside the copyright line').click();
      await page.keyboard.type('/terms-of-business');
      await page.getByText('It leads to: Terms of Business.').waitFor();
      await saveForm(page);
    },
    change: 'Menus: changed Links beside the copyright line.',
    path: '/',
    async check(site) {
      await site.getByRole('contentinfo').getByRole('link', { name: 'Terms of Business' }).click();
      await expect
        .poll(() => site.locator('main h2').allInnerTexts())
        .toEqual(['Scope', 'Payment']);
    },
  },
  'close the internship': {
    async edit() {
      const before = project.read('src/content/site.json');
      const page = await editor.open('/edit/site');
      await field(page, 'The internship is open').uncheck();
      await saveForm(page);
      expect(project.read('src/content/site.json')).toBe(
        before.replace('"internshipOpen": true', '"internshipOpen": false'),
      );
    },
    change: 'The internship is open.',
    path: '/internship',
    async check(site) {
      expect(await site.locator('main').innerText()).toMatch(/closed/i);
    },
  },
  "translate the home page's hero into Hausa": {
    async edit() {
      const page = await editor.open('/translate');
      await field(page, 'Language').fill('Hausa');
      await page.keyboard.press('Enter');
      await follow(page, /^Home/);
      await page.locator('[id="text.home:hero.headline"]:focus').waitFor();
      await page.keyboard.type('Tsaro ga ');
      await button(page, /hooked k/).click();
      await page.keyboard.type('ungiyoyi');
      await previewOf(page).getByRole('heading', { name: 'Tsaro ga ƙungiyoyi' }).waitFor();
      await page.keyboard.press('Enter');
      await page.locator('[id="text.home:hero.taglines"]:focus').waitFor();
      await page.keyboard.type('Tsaron yanar gizo\nManhaja');
      await page.keyboard.press('Control+Enter');
      await page.getByRole('heading', { name: /^Home: text 3 of/ }).waitFor();
    },
    change: 'Hausa: changed 2 translations.',
    path: '/ha',
    async check(site) {
      expect(await site.locator('h1').innerText()).toBe('Tsaro ga ƙungiyoyi');
      expect(await site.locator('main').innerText()).toContain('Tsaron yanar gizo');
    },
  },
};

beforeAll(async () => {
  editor = await startEditor(project);
});

test(
  'six jobs go from the editor to the built site, which holds nothing of the editor',
  { timeout: 600_000 },
  async () => {
    for (const job of Object.values(jobs)) await job.edit();

    const page = await editor.open('/');
    await follow(page, 'Publish');
    await button(page, 'Publish').click();
    await page.getByText(/The release (is built|was not built)/).waitFor({ timeout: 170_000 });
    expect(await page.locator('pre').allInnerTexts()).toEqual([]);

    const site = await serveFolder(project.path('dist'));
    for (const [name, job] of Object.entries(jobs)) {
      expect(await page.locator('main').innerText(), name).toContain(job.change);
      await job.check(await visit(job.path, { site, javaScriptEnabled: false }));
    }

    const names = readdirSync(project.path('dist'), { recursive: true, encoding: 'utf8' });
    const signs = new RegExp(
      `Afara editor|afara:editor|afaraCheckPage|${editor.url.split('/').at(-1)}`,
    );
    const texts = names.filter((name) => /\.(html|js|css|json)$/.test(name));
    expect(texts.filter((name) => signs.test(project.read(`dist/${name}`)))).toEqual([]);
  },
);
