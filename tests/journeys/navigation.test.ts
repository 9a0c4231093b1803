import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectCleanAudit } from '#tests/support/accessibility.ts';
import { expectFocus, goTo } from '#tests/support/contact-form.ts';
import { content } from '#tests/support/content.ts';
import { frames, pass, visitPaused } from '#tests/support/fake-clock.ts';
import { button, expectHeading, heading, link, scrolled, style } from '#tests/support/reading.ts';
import { hydrated, visit, withMotion } from '#tests/support/visit.ts';

async function scrollTo(page: Page, top: number) {
  await page.evaluate((y) => window.scrollTo(0, y), top);
  await frames(page);
}

test('the first load moves no focus; a link changes the title, goes to the top and focuses the heading', async () => {
  const page = await visit('/about', withMotion);
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe('BODY');
  await page.evaluate(() => (document.body.dataset.kept = 'kept'));
  await goTo(page, '/industries');
  expect(await page.title()).toBe(`Industries | ${content.site.firm}`);
  expect(await scrolled(page)).toBe(0);
  expect(await page.locator('body').getAttribute('data-kept')).toBe('kept');
  // The focused heading is the one announcement.
  expect(await page.locator('[aria-live], [role=status], [role=alert]').count()).toBe(0);
});

test('two anchors take one click each, and Back from another page restores the position', async () => {
  const page = await visit('/privacy');
  const contents = page.getByRole('navigation', { name: 'On this page' }).getByRole('link');
  for (const anchor of [contents.nth(5), contents.nth(2)]) {
    await anchor.click();
    const target = page.locator((await anchor.getAttribute('href')) ?? '');
    await expectFocus(target);
    expect((await target.boundingBox())?.y).toBeCloseTo(100, -2);
  }
  await scrollTo(page, 1234);
  // Dispatched, since Playwright's own click may scroll first.
  await link(page.getByRole('banner'), 'Industries').dispatchEvent('click');
  await expectHeading(page, 'Industries');
  await scrollTo(page, 300);
  await page.goBack();
  await expectHeading(page, 'Privacy Policy');
  await expect.poll(() => scrolled(page)).toBe(1234);
  await page.goForward();
  await expectHeading(page, 'Industries');
  await expect.poll(() => scrolled(page)).toBe(300);
});

test('Back restores the position after a reload too', async () => {
  const page = await visit('/services');
  await scrollTo(page, 2000);
  await link(page.getByRole('banner'), 'Industries').dispatchEvent('click');
  await expectHeading(page, 'Industries');
  await page.reload();
  await hydrated(page);
  await page.goBack();
  await expectHeading(page, 'Our Services');
  await expect.poll(() => scrolled(page), { timeout: 5000 }).toBe(2000);
});

test("training's Contact Us leads to the form on the home page", async () => {
  const page = await visit('/training');
  await link(page.getByRole('main'), 'Contact Us').click();
  await page.waitForURL(({ pathname, hash }) => pathname + hash === '/#contact-form-id');
  const title = page.locator('#contact-form-id h2').first();
  await expectFocus(title);
  const top = (await title.boundingBox())?.y;
  expect(top).toBeGreaterThan(72);
  expect(top).toBeLessThan(400);
});

test('past 100 px the header leaves the hero’s colour, and a button glides to the top in 500 ms', async () => {
  const page = await visitPaused('/services');
  const toTop = button(page, 'Scroll to top');
  const background = () => style(page.getByRole('banner'), 'background-color');
  const hero = await style(page.locator('main > :first-child'), 'background-color');
  await scrollTo(page, 100);
  await expect.poll(background).toBe(hero);
  expect(await toTop.isVisible()).toBe(false);
  await scrollTo(page, 101);
  await expect.poll(background).not.toBe(hero);
  expect(await toTop.isVisible()).toBe(true);

  await scrollTo(page, 3000);
  await toTop.press('Enter');
  await pass(page, 400);
  expect(await scrolled(page)).toBeGreaterThan(0);
  expect(await scrolled(page)).toBeLessThan(3000);
  await pass(page, 120);
  expect(await scrolled(page)).toBe(0);
  await expectFocus(heading(page));
  expect(await toTop.isVisible()).toBe(false);
});

test.each([360, 1280])(
  'Get A Free Consultation glides to the form in 500 ms, and shows its subject at %i px',
  async (width) => {
    const page = await visitPaused('/pentest');
    await page.setViewportSize({ width, height: 640 });
    await link(page, 'Get A Free Consultation').last().click();
    await expectHeading(page, 'Contact Us');
    await pass(page, 250);
    const halfway = await scrolled(page);
    await pass(page, 270);
    expect(halfway).toBeGreaterThan(0);
    expect(await scrolled(page)).toBeGreaterThan(halfway);
    await expectFocus(page.locator('#contact-form-id h2'));
    const subject = page.locator('[name=subject]');
    expect(await subject.inputValue()).toBe('Free consultation: Penetration Testing');
    const { top, bottom } = await subject.evaluate((field) =>
      field.getBoundingClientRect().toJSON(),
    );
    expect(top).toBeGreaterThan(72);
    expect(bottom).toBeLessThan(640);
  },
);

test('a page that cannot be drawn gives the error screen, with its message and a way on', async () => {
  const page = await visit('/about', { expectedErrors: [/Cannot read properties/] });
  await page.route('**/industries/data.json', async (route) => {
    const data = await (await route.fetch()).json();
    await route.fulfill({ json: { ...data, props: {} } });
  });
  await goTo(page, '/industries');
  await expectHeading(page, 'Unexpected Application Error!');
  expect(await page.getByText('Cannot read properties').isVisible()).toBe(true);
  expect(await link(page, 'Go to the home page').getAttribute('href')).toBe('/');
  await expectCleanAudit(page);

  await goTo(page, '/openings');
  await expectHeading(page, 'Openings');
  await page.goBack();
  await button(page, 'Reload the page').click();
  await expectHeading(page, 'Industries');
});

test('a phrase from a closed answer is found, and its panel opens', async () => {
  const page = await visit('/bootcamp');
  const phrase = await page.locator('#faq [hidden] p').last().textContent();
  // A text fragment runs the same search as the browser's Find.
  await page.goto(
    `${page.url()}#:~:text=${encodeURIComponent(phrase ?? '').replaceAll('-', '%2D')}`,
  );
  const last = page.locator('#faq').getByRole('button').last();
  await expect.poll(() => last.getAttribute('aria-expanded')).toBe('true');
  expect(await page.locator('#faq [aria-expanded=true]').count()).toBe(1);
});

test.each([
  ['/training', 700, true],
  ['/search', 2000, false],
])(
  'a link to %s first draws all that is in sight at %i px, and then the rest',
  async (path, height, waits) => {
    const page = await visit('/privacy', { height });
    const firstDrawn = page.evaluate(() => {
      const old = document.querySelector('main');
      const emptyTops = () =>
        [...document.querySelectorAll('main > section > div > div:empty')].map(
          (place) => place.getBoundingClientRect().top,
        );
      return new Promise<number[]>((done) =>
        new MutationObserver(() => old?.isConnected || done(emptyTops())).observe(document.body, {
          childList: true,
          subtree: true,
        }),
      );
    });
    await page.locator(`a[href="${path}"]`).first().dispatchEvent('click');
    const tops = await firstDrawn;
    expect(tops.length > 0).toBe(waits);
    expect(tops.filter((top) => top < height)).toEqual([]);
    await expect.poll(() => page.locator('main > section > div > div:empty').count()).toBe(0);
  },
);
