import { expect, test } from 'vitest';
import { contactFields } from '#schema/email-provider.ts';
import { labels, message } from '#tests/fixtures/contact-message.ts';
import { visitorOf, type Driver } from './any-browser.ts';
import { english } from './content.ts';
import { inboxMessages } from './site.ts';

/** Opens a page of the shared site, once it is hydrated. Any error in the page fails the test. */
type Open = (path: string, options?: { width?: number }) => Promise<Driver>;

const nav = (name: string) => english(`common:nav.${name}`);

/** What must work in every browser. */
export function testMainJourneys(browser: string, open: Open) {
  const visit: (...page: Parameters<Open>) => Promise<ReturnType<typeof visitorOf>> = async (
    ...page
  ) => visitorOf(await open(...page));

  test('a dropdown opens by keyboard, its link leads on with no page load, and Back returns to its button', async () => {
    const { run, keyboard, pressEnterOn, focused, path, textOf } = await visit('/');
    const loadedAt = await run(() => performance.timeOrigin);
    await pressEnterOn('header button', nav('more'));
    await expect.poll(() => textOf('header [aria-expanded=true]')).toBe(nav('more'));
    await keyboard.press('Tab');
    expect(await focused()).toBe(`a: ${nav('blog')}`);

    await keyboard.press('Enter');
    await expect.poll(focused).toMatch(/^h1: /);
    expect(await path()).toBe('/blogs');
    await run(() => history.back());
    await expect.poll(focused).toBe(`button: ${nav('more')}`);
    expect(await textOf('h1')).toBe(english('home:hero.headline'));
    expect(await run(() => performance.timeOrigin)).toBe(loadedAt);
  });

  test('a carousel turns, a tab shows its panel, and an FAQ answer opens in place of another', async () => {
    const { run, keyboard, focus, pressEnterOn, textOf } = await visit('/training');
    const showing = (selector: string) => () =>
      run(
        (all) =>
          [...document.querySelectorAll(all)]
            .slice(0, 2)
            .map((one) => one.clientHeight > 0 && getComputedStyle(one).visibility === 'visible'),
        selector,
      );

    // First, since a carousel turns by itself once it is in view.
    const slides = showing('[data-widget=tabs] [data-slides] > *');
    await expect.poll(slides).toEqual([true, false]);
    await pressEnterOn('[data-widget=tabs] button', english('common:widgets.next'));
    await expect.poll(slides).toEqual([false, true]);

    await focus('[role=tab]');
    await keyboard.press('ArrowRight');
    await expect.poll(showing('[data-widget=tabs] > [id]')).toEqual([false, true]);
    expect(await textOf('[aria-selected=true]')).toBe(english('pages:training.video'));

    const answers = showing('[data-widget=accordion] h4 + *');
    expect(await answers()).toEqual([true, false]);
    await focus('[data-widget=accordion] button');
    await keyboard.press('ArrowDown');
    await keyboard.press('Enter');
    await expect.poll(answers).toEqual([false, true]);
    expect(await run(() => document.activeElement?.getAttribute('aria-expanded'))).toBe('true');
  });

  test('the mobile menu fits a narrow screen, gives the focus back, and leads to a page', async () => {
    const { run, keyboard, click, focused, path, textOf } = await visit('/about', { width: 320 });
    expect(await run(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(
      0,
    );
    await click('header button', nav('menu'));
    await expect.poll(focused).toBe(`button: ${nav('closeMenu')}`);
    await keyboard.press('Escape');
    await expect.poll(focused).toBe(`button: ${nav('menu')}`);

    await keyboard.press('Enter');
    await click('[role=dialog] a', nav('industries'));
    await expect.poll(focused).toMatch(/^h1: /);
    expect(await path()).toBe('/industries');
    expect(await textOf('[role=dialog]')).toBeNull();
  });

  test('a search forgives a typo, and its first result leads to the page', async () => {
    const { keyboard, focus, pressEnterOn, path, textOf } = await visit('/search');
    await focus('[data-widget=search] input');
    await keyboard.type('penetraton test');
    await keyboard.press('Enter');
    await expect.poll(() => textOf('[data-widget=search] output')).toContain('penetraton test');
    await pressEnterOn('[data-widget=search] li a');
    await expect.poll(path).toBe('/pentest');
  });

  test('a mistyped URL finds its page', async () => {
    const { path, textOf } = await visit('/INDUSTRIES');
    expect([await path(), await textOf('h1')]).toEqual(['/industries', 'Industries']);
  });

  test('the form names its errors, and then sends a message to the local inbox', async () => {
    const { keyboard, focus, pressEnterOn, focused, textOf } = await visit('/contact');
    const submit = () => pressEnterOn('form button', english('contact:form.submit'));
    await submit();
    await expect.poll(focused).toContain(english('contact:errors.title'));

    const sent = { ...message, subject: `Sent from ${browser}` };
    for (const field of contactFields) {
      await focus('input, textarea', labels[field]);
      await keyboard.type(sent[field]);
    }
    await submit();
    await expect.poll(() => textOf('[role=dialog] h2')).toBe(english('contact:thanks.title'));
    expect(inboxMessages().filter(({ subject }) => subject === sent.subject)).toMatchObject([sent]);
  });
}
