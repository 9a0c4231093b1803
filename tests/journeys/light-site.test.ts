import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { expectAccessible } from '#tests/support/accessibility.ts';
import { contactForm, expectFocus } from '#tests/support/contact-form.ts';
import { hold, lostFile, savingData } from '#tests/support/network.ts';
import { button, expectHeading, link } from '#tests/support/reading.ts';
import { hydrated, visit, type VisitOptions } from '#tests/support/visit.ts';

const lightLine = (page: Page) => page.getByText('Light version, to save your data.');
const lastAnswer = (page: Page) => page.locator('[data-widget=accordion] :is(h3, h4) + div').last();

/** `extras` are the scripts and fonts that the page has asked for. */
async function open(path: string, before: (page: Page) => unknown, options: VisitOptions = {}) {
  const extras: string[] = [];
  const page = await visit(path, {
    width: 390,
    waitForHydration: false,
    ...options,
    async before(blank) {
      blank.on('request', (request) => {
        if (/\.(js|woff2)$/.test(request.url())) extras.push(request.url());
      });
      await before(blank);
    },
  });
  await page.waitForLoadState();
  return { page, extras };
}

describe('a visitor who saves data', () => {
  test('reads every answer with no script and no heading font, under a line that says so', async () => {
    const { page, extras } = await open('/bootcamp', savingData);
    await lightLine(page).waitFor();
    await lastAnswer(page).waitFor();
    await expectAccessible(page);
    await link(page.getByRole('contentinfo'), 'Privacy Policy').click();
    await expectHeading(page, 'Privacy Policy');
    await page.waitForLoadState();
    expect(extras).toEqual([]);
  });

  test('can choose the full site by keyboard, and gets it from then on', async () => {
    const { page } = await open('/bootcamp', savingData);
    const { release } = await hold(page, /\.js$/);
    await button(page, 'Use the full site').press('Enter');
    await expectFocus(link(page.getByRole('banner'), 'Afara, home page'));
    await page.keyboard.press('Tab');
    release();
    await hydrated(page);
    await expectFocus(link(page.getByRole('banner'), 'Search'));
    await page.reload();
    await hydrated(page);
    expect(await lightLine(page).isVisible()).toBe(false);
  });

  test('gets the scripts on entering the form, which stays in place and keeps what was typed', async () => {
    const { page } = await open('/pentest', savingData);
    const form = page.getByRole('form', { name: 'Contact form' });
    expect(await form.getByText('Submit needs JavaScript').isVisible()).toBe(false);
    const name = form.getByRole('textbox').first();
    await name.scrollIntoViewIfNeeded();
    const before = await name.boundingBox();
    await name.fill('Ada');
    await hydrated(page);
    expect(await name.inputValue()).toBe('Ada');
    expect((await name.boundingBox())?.y).toBeCloseTo(before!.y, -1);
    await contactForm(page).send();
    await page.getByRole('dialog').waitFor();
  });

  test('gets the second form on opening it', async () => {
    const { page } = await open('/', savingData);
    await page.getByText('Write to us from here').click();
    await expect
      .poll(() => page.locator('[data-widget=form-disclosure] form').isVisible())
      .toBe(true);
  });

  test('is told that Submit needs the scripts if they then fail, and can ask for them again', async () => {
    const { page } = await open('/contact', savingData, { expectedErrors: [lostFile] });
    await page.route(/\.js$/, (route) => route.abort());
    const name = page.getByRole('textbox').first();
    await name.fill('Ada');
    await expect.poll(() => page.getByText('Submit needs JavaScript').isVisible()).toBe(true);
    await page.unrouteAll();
    await button(page, 'Use the full site').click();
    await hydrated(page);
    await expect.poll(() => name.inputValue()).toBe('Ada');
  });

  test('can search, and is led from an unknown URL to the page that was meant', async () => {
    const { page } = await open('/search?q=privacy', savingData);
    await link(page.getByRole('main'), 'Privacy Policy').first().waitFor();
    await page.goto(new URL('/PRIVACY', page.url()).href);
    await expectHeading(page, 'Privacy Policy');
  });
});

test('anyone else sees no such line', async () => {
  expect(await lightLine(await visit('/privacy')).isVisible()).toBe(false);
});

test.each([
  [
    'Opera Mini',
    `Object.defineProperty(navigator, 'userAgent', { value: 'Opera/9.80 (Android; Opera Mini/36.2)' })`,
  ],
  ['Safari 14 or Firefox 88', `CSS.supports = (rule) => !rule.includes('aspect-ratio')`],
  [
    'Chrome 89',
    `const listen = EventTarget.prototype.addEventListener;
     EventTarget.prototype.addEventListener = function (type, listener, options) {
       listen.call(this ?? window, type, listener, options === true || !!options?.capture);
     }`,
  ],
])('%s gets the site without scripts, even in search', async (_, gaps) => {
  const { page, extras } = await open('/bootcamp', (blank) => blank.addInitScript(gaps));
  await lastAnswer(page).waitFor();
  await page.goto(new URL('/search', page.url()).href);
  await page.getByText('JavaScript').waitFor();
  expect(extras.filter((url) => url.endsWith('.js'))).toEqual([]);
});
