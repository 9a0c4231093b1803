import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { message as auditMessage } from '#audit/states/forms.ts';
import type { State } from '#audit/states/state.ts';
import { states } from '#audit/states/states.ts';
import { largeTextProblems } from '#tests/support/large-text.ts';
import { overflowing, plainWords } from '#tests/support/pseudo.ts';
import { englishPages } from '#tests/support/reading.ts';
import { sharedSite } from '#tests/support/site.ts';
import { visit } from '#tests/support/visit.ts';

const lightestFirst = englishPages
  .map(({ path }) => ({
    path,
    html: readFileSync(join(sharedSite.folder, path, 'index.html'), 'utf8'),
  }))
  .toSorted((one, other) => one.html.length - other.html.length);

function pathFor({ marker, paths }: State) {
  const [widget = ''] = /data-widget="[^"]+"/.exec(marker) ?? [];
  return paths?.own ?? lightestFirst.find(({ html }) => html.includes(widget))?.path;
}

const options = { expectedErrors: [/Failed to load resource/] };

// The small site has no announcement. `firm/identity.test.ts` checks that state in the same way.
test.for(states.filter(({ name }) => name !== 'announcement-dismissed'))(
  'in the state $name no word bypasses the locale files, and nothing overflows, even with large text',
  async (state) => {
    const path = pathFor(state);
    expect(path, 'A page of the small site with this widget').toBeDefined();
    const page = await visit(`/en-XA${path}`, { ...options, width: state.width ?? 320 });
    await state.enter(page);
    // The visitor's own words come back as they were typed.
    const typed = [auditMessage.subject, ...new URL(page.url()).searchParams.values()];
    const fields = await page.locator('input, textarea').all();
    typed.push(...(await Promise.all(fields.map((field) => field.inputValue()))));
    expect(await plainWords(page, typed.filter(Boolean))).toEqual([]);
    expect(await overflowing(page)).toEqual([]);
    expect(await largeTextProblems(page)).toEqual([]);
  },
);

test('on the error screen only the message itself is in English', async () => {
  const page = await visit('/en-XA/about', { width: 320, expectedErrors: [/Cannot read/] });
  await page.route('**/industries/data.json', async (route) => {
    const data = await (await route.fetch()).json();
    await route.fulfill({ json: { ...data, props: {} } });
  });
  await page.locator('footer a[href$="/industries"]').click();
  const message = await page.locator('[lang=en] samp').textContent();
  expect(await plainWords(page)).toEqual([message]);
  expect(await overflowing(page)).toEqual([]);
});
