import type { Page } from 'playwright-core';
import { beforeAll, test } from 'vitest';
import {
  button,
  expectCleanEditor,
  field,
  readyProject,
  startEditor,
  type Editor,
} from '#tests/support/editor.ts';

const project = readyProject(['fr']);
const role = '/edit/roles/items/data-analyst';
let editor: Editor;

beforeAll(async () => {
  project.remove('.env');
  editor = await startEditor(project);
  const place = { collection: 'texts', list: 'home', key: 'hero' };
  const { value: base } = await editor.call('openForm', { place });
  await editor.call('saveForm', {
    place,
    base,
    value: { ...base, headline: 'Software for Lagos.' },
  });
});

const hidePreview = (page: Page) => button(page, 'Hidden preview').click();

const states: Record<string, [path: string, enter?: (page: Page) => Promise<unknown>]> = {
  content: ['/'],
  list: ['/list/roles/items'],
  'empty list': ['/list/team/items'],
  'rename dialog': [
    '/list/roles/items',
    (page) =>
      button(page, /^Rename /)
        .first()
        .click(),
  ],
  'delete dialog': [
    '/list/courses/items',
    async (page) => {
      await button(page, /^Delete /)
        .first()
        .click();
      await page.getByText('It will be taken out of these:').waitFor();
    },
  ],
  'form with its preview': [role, (page) => page.getByText('The automatic checks found').waitFor()],
  settings: ['/edit/site', hidePreview],
  'refused form with sections': [
    '/new/pages/items',
    async (page) => {
      await button(page, /^Add: Section/).click();
      await button(page, 'Save').click();
      await page.getByRole('region', { name: /errors must be fixed/ }).waitFor();
    },
  ],
  'link dialog': ['/new/articles/items', (page) => button(page, 'Add a link').click()],
  'icon dialog': ['/new/articles/items', (page) => button(page, /: change$/).click()],
  conflict: [
    role,
    async (page) => {
      await hidePreview(page);
      await field(page, 'Title of the role').fill('Mine');
      project.editJson(
        'locales/en/careers.json',
        ({ roles }) => (roles['data-analyst'].position += '!'),
      );
      await button(page, 'Save').click();
      await button(page, 'Keep my changes').waitFor();
    },
  ],
  'discard dialog': [
    role,
    async (page) => {
      await hidePreview(page);
      await field(page, 'Title of the role').fill('Mine');
      await button(page, 'Discard').click();
    },
  ],
  'plural text': ['/translate/fr/text?key=search:search.found', hidePreview],
  search: ['/search?q=teller'],
  languages: ['/translate'],
  language: ['/translate/fr'],
  'outdated text': ['/translate/fr/text?key=home:hero.headline', hidePreview],
  history: ['/history'],
  'refused release': [
    '/publish',
    async (page) => {
      await button(page, 'Publish').click();
      await page.getByText(/worth a look, and/).waitFor({ timeout: 120_000 });
      await page.locator('pre').waitFor({ timeout: 120_000 });
    },
  ],
  environment: ['/environment'],
  'unknown screen': ['/nowhere'],
  'new article': ['/new/articles/items'],
};

// Each is checked for reflow at 320 px too. Half of them are walked there, and half at a desk.
test.each(Object.keys(states).map((name, at) => [name, at % 2 ? 1280 : 320] as const))(
  'the audit is clean in: %s, at %i px',
  async (name, width) => {
    const [path, enter] = states[name]!;
    const page = await editor.open(path, { width });
    await enter?.(page);
    await expectCleanEditor(page, { adapted: !name.includes('dialog') });
  },
);
