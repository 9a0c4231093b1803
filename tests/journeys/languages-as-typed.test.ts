import { expect, test } from 'vitest';
import { buildVariant } from '#tests/support/build.ts';
import { contactForm, message } from '#tests/support/contact-form.ts';
import { inboxMessages } from '#tests/support/site.ts';
import { visit } from '#tests/support/visit.ts';

const awkward = `O'Brien & <b>A/B</b> {{x}} $t(a.b) $& "</script><!-- <link>here</link>`;

const site = await buildVariant({
  edit(project) {
    project.editJson('src/content/services.json', (json) => json.items.push({ key: 'awkward' }));
    project.editJson('locales/en/services.json', (json) => {
      json.items.awkward = { name: awkward, summary: awkward, body: awkward };
    });
  },
});
const { firm } = site.project.readJson('src/content/site.json');
const { actions } = site.project.readJson('locales/en/common.json');

test.each([true, false])(
  'a text shows exactly as typed (scripts: %s)',
  async (javaScriptEnabled) => {
    const page = await visit('/services/awkward', { site, javaScriptEnabled });
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(awkward);
    expect(await page.title()).toBe(`${awkward} | ${firm}`);
    expect(await page.locator('meta[name=description]').getAttribute('content')).toBe(awkward);
    expect(await page.locator('body b, body link:not([rel]), a:empty').count()).toBe(0);
  },
);

test('it stays as typed through a link, inside another text, and in a sent message', async () => {
  const page = await visit('/services', { site });
  await page.getByRole('main').getByRole('link', { name: awkward }).click();
  await expect.poll(() => page.title()).toBe(`${awkward} | ${firm}`);

  await page.getByRole('link', { name: actions.ask }).click();
  const form = contactForm(page);
  const subject = actions.askSubject.split('{{topic}}').join(awkward);
  await expect.poll(() => form.field('subject').inputValue()).toBe(subject);
  await form.send({ ...message, subject: undefined, message: awkward });
  await form.thanks.waitFor();
  expect(inboxMessages(site)).toMatchObject([{ subject, message: awkward }]);
});
