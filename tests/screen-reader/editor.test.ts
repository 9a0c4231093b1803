import { expect, test } from 'vitest';
import { readyProject, startEditor } from '#tests/support/editor.ts';
import { listenTo } from './support/visitor.ts';

test('an editor writes an article, and translates a text, by ear', async () => {
  const project = readyProject(['fr']);
  const editor = await startEditor(project);
  const { press, pressUntil, type, hear, page } = await listenTo('/list/articles/items', {
    editor,
  });

  await pressUntil('Tab', 'New article link');
  await press('Return', 'New article heading level 1');
  await press('Tab', 'Title entry', 'The title of a blog article', 'Focus mode');
  await type('Open day');
  await press('Tab', 'Formatted text', 'check box');
  await press('Tab', 'Format Introduction tool bar', 'Bold push button');
  await press('Tab', 'Introduction entry', 'required');
  await type('Come and meet the tutors.');

  await press('ctrl+s', 'errors must be fixed first');
  await press('Tab', 'Category link');
  await press('Return', 'Category combo box', 'The field "category" is missing');
  await press('Down', 'Technology');
  await press('Tab', 'its name, everywhere entry Technology');
  await press('Tab', 'Feature it on the blog check box');
  await press('Tab', 'Publication date');
  await type('01012025');
  await press('ctrl+s', 'Saved.');
  expect(project.readJson('src/content/articles.json').items.at(-1)).toMatchObject({
    key: 'open-day',
    category: 'technology',
    published: '2025-01-01',
  });

  // The page is drawn again beside the form, and that must not take the reader away from it.
  await page.locator('iframe').waitFor();
  await press('Tab', 'Title entry');
  await pressUntil('shift+Tab', 'Translate link');
  await press('Return', 'Languages heading level 1');
  await press('Tab', 'French link');
  await press('Return', 'French heading level 1');
  await press('Tab', 'Translate the next missing text link');
  await press('Return', 'French entry', 'English');
  const key = (await page.locator('textarea:focus').getAttribute('id'))!.replace('text.', '');
  await type('Bonjour');
  await press('ctrl+Return', 'Saved.', 'French entry');
  expect((await editor.call('openText', { tag: 'fr', key })).rows[0].translation).toContain(
    'Bonjour',
  );
  await hear('English');
});
