import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { expectFocus } from '#tests/support/contact-form.ts';
import { frames } from '#tests/support/fake-clock.ts';
import { visitEarly } from '#tests/support/late-scripts.ts';
import { lostFile } from '#tests/support/network.ts';
import { button, expectHeading, link, scrolled } from '#tests/support/reading.ts';
import { hydrated, visit } from '#tests/support/visit.ts';

const phone = { width: 390, height: 700 };
const questions = (page: Page) => page.locator('[data-widget=accordion]').first().locator('button');
const answers = (page: Page) =>
  page.locator('[data-widget=accordion]').first().locator(':is(h3, h4) + div');
const darkSwitch = (page: Page) => page.getByRole('switch', { name: 'Dark theme' });
const footerLinks = (page: Page) => page.getByRole('contentinfo').getByRole('navigation');
const topOf = async (element: Locator) => (await element.boundingBox())?.y ?? NaN;
const expectState = (element: Locator, name: string, value: string) =>
  expect.poll(() => element.getAttribute(name)).toBe(value);

describe('a press before the scripts arrive', () => {
  test.each([
    ['the entry', /entry-browser.*\.js$/],
    ['a script that pages share', /\/Accordion-.*\.js$/],
    ['the page’s own script', /BootcampPage.*\.js$/],
  ])('opens its answer once %s has come', async (_, late) => {
    const { page, arrive } = await visitEarly('/bootcamp', {}, late);
    await questions(page).nth(2).press('Enter');
    await arrive();
    await expectState(questions(page).nth(2), 'aria-expanded', 'true');
    await expectFocus(questions(page).nth(2));
  });

  test('chooses its tab', async () => {
    const { page, arrive } = await visitEarly('/training');
    const tab = page.locator('[role=tab]').last();
    await tab.click();
    await arrive();
    await expectState(tab, 'aria-selected', 'true');
  });

  test.each(['/privacy', '/nowhere'])(
    'changes the theme once, however many, on %s',
    async (path) => {
      const { page, arrive } = await visitEarly(path);
      await darkSwitch(page).dblclick();
      await arrive();
      await expectState(darkSwitch(page), 'aria-checked', 'true');
    },
  );

  test('on the hamburger leads to the footer’s links, and the page stays there', async () => {
    const { page, arrive } = await visitEarly('/privacy', phone);
    await link(page, 'Menu').click();
    await expectFocus(footerLinks(page));
    const position = await scrolled(page);
    await arrive();
    await button(page, 'Scroll to top').waitFor();
    expect(await scrolled(page)).toBe(position);
    expect(await page.getByRole('dialog').count()).toBe(0);
    await page.goBack();
    await expect.poll(() => scrolled(page)).toBe(0);
  });

  test('on a link loads its page', async () => {
    const { page } = await visitEarly('/privacy');
    await link(page.getByRole('banner'), 'Industries').click({ noWaitAfter: true });
    await expectHeading(page, 'Industries');
  });
});

describe('when the scripts take so long that every answer unfolds', () => {
  test.each([0, 2])(
    'answer %i, which the visitor asked for, stays open as they come',
    async (at) => {
      const { page, arrive } = await visitEarly('/bootcamp', phone);
      await questions(page).nth(at).click();
      await page.clock.fastForward(1500);
      await answers(page).last().waitFor();
      await questions(page).nth(at).scrollIntoViewIfNeeded();
      await arrive();
      await frames(page);
      await expectState(questions(page).nth(at), 'aria-expanded', 'true');
    },
  );

  test('the answer that is being read stays open, and in its place, as they come', async () => {
    const { page, arrive } = await visitEarly('/bootcamp', phone);
    await page.clock.fastForward(10_000);
    const answer = answers(page).nth(3);
    await answer.evaluate((node) => node.scrollIntoView({ block: 'center' }));
    const top = await topOf(answer);
    await arrive();
    await expectState(questions(page).nth(3), 'aria-expanded', 'true');
    await frames(page);
    expect(await topOf(answer)).toBeCloseTo(top, -1);
  });
});

test.each([
  ['the entry', /entry-browser.*\.js$/],
  ['a script that pages share', /\/Accordion-.*\.js$/],
  ['the page’s own script', /BootcampPage.*\.js$/],
])('if %s never comes, every answer shows, no button is dead, and links work', async (_, lost) => {
  const page = await visit('/bootcamp', {
    waitForHydration: false,
    expectedErrors: [lostFile],
    async before(blank) {
      // Stopped, so that it is the failure that unfolds the page, and not the wait.
      await blank.clock.pauseAt(Date.now() + 60_000);
      await blank.route(lost, (route) => route.abort());
    },
  });
  await answers(page).last().waitFor();
  expect(await darkSwitch(page).count()).toBe(0);
  await link(page.getByRole('banner'), 'Industries').click();
  await expectHeading(page, 'Industries');
});

// A browser stops reading a page when Stop is pressed, or another page is asked for.
test.each([
  ['before its data', /<footer.*/s],
  ['within its data', /"props".*/s],
])('a page that is cut off %s reads as it does without scripts, with no error', async (_, rest) => {
  const page = await visit('/bootcamp', {
    waitForHydration: false,
    async before(blank) {
      await blank.clock.pauseAt(Date.now() + 60_000);
      await blank.route('**/bootcamp', async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: (await response.text()).replace(rest, '') });
      });
    },
  });
  await answers(page).last().waitFor();
  expect(await darkSwitch(page).count()).toBe(0);
});

describe('the hamburger leads to the footer’s links', () => {
  test('if the menu’s script is lost', async () => {
    const page = await visit('/privacy', {
      ...phone,
      expectedErrors: [lostFile],
      before: (blank) => blank.route(/MobileMenu/, (route) => route.abort()),
    });
    await button(page, 'Menu').click();
    await expectFocus(footerLinks(page));
  });

  test('if it hangs, and opens the menu at the next press after it has come', async () => {
    const { page, arrive } = await visitEarly('/privacy', phone, /MobileMenu/);
    await button(page, 'Menu').click();
    await page.clock.fastForward(5000);
    await expectFocus(footerLinks(page));
    const arrived = page.waitForEvent('requestfinished', (request) => /Menu/.test(request.url()));
    await arrive();
    await arrived;
    await frames(page);
    expect(await page.getByRole('dialog').count()).toBe(0);
    await button(page, 'Menu').click();
    await page.getByRole('dialog').waitFor();
  });
});

test('what is touched hydrates first, while the rest of the page still waits', async () => {
  const page = await visit('/bootcamp', {
    before: (blank) =>
      blank.addInitScript(() => {
        // Just after React's first commit, and before it has had another turn.
        const press = async () => {
          const question = document.querySelectorAll<HTMLElement>(
            '[data-widget=accordion] button',
          )[2]!;
          question.click();
          await Promise.resolve();
          const { hydrated } = document.documentElement.dataset;
          sessionStorage.seen = `expanded ${question.ariaExpanded}, hydrated ${hydrated}`;
        };
        addEventListener('afara:started', () => queueMicrotask(press));
      }),
  });
  expect(await page.evaluate('sessionStorage.seen')).toBe('expanded true, hydrated undefined');
});

describe('a script that throws leaves the page as it came, with every answer showing', () => {
  const broken = /Broken|is not a function/;
  const expectReadable = async (page: Page) => {
    await answers(page).last().waitFor();
    expect(await darkSwitch(page).count()).toBe(0);
    expect(await page.getByText('Unexpected Application Error!').count()).toBe(0);
  };

  test.each([
    ['before React starts', 'Promise.all = () => { throw new Error("Broken") }'],
    ['while the shell is drawn', 'Array.prototype.flat = undefined'],
    ['in an effect of the shell', 'window.IntersectionObserver = () => {}'],
    [
      'while an island is drawn',
      'window.matchMedia = (query) => { if (/scheme/.test(query)) throw new Error("Broken"); return {} }',
    ],
  ])('%s', async (_, gap) => {
    const page = await visit('/bootcamp', {
      waitForHydration: false,
      expectedErrors: [broken, /not a constructor/],
      async before(blank) {
        // Stopped, so that it is the failure that unfolds the page, and not the wait.
        await blank.clock.pauseAt(Date.now() + 60_000);
        await blank.addInitScript(gap);
      },
    });
    await expectReadable(page);
  });

  test('after a reload, and Back then shows the page before', async () => {
    const page = await visit('/industries', { expectedErrors: [broken], before: () => undefined });
    await link(footerLinks(page), 'Bootcamp').click();
    await questions(page).first().waitFor();
    await page.reload();
    await hydrated(page);
    await page.evaluate('Element.prototype.removeAttribute = undefined');
    await questions(page).nth(2).click();
    await expectReadable(page);
    expect(await scrolled(page)).toBeGreaterThan(0);
    await page.goBack();
    await expectHeading(page, 'Industries');
  });

  test('after a press, and its links still work', async () => {
    const page = await visit('/bootcamp', { expectedErrors: [broken], before: () => undefined });
    await page.evaluate('Element.prototype.removeAttribute = undefined');
    await questions(page).nth(2).click();
    await expectReadable(page);
    await link(page.getByRole('banner'), 'Industries').click();
    await expectHeading(page, 'Industries');
  });
});
