// Each key press in the keyboard table of docs/auditing.md, row by row.
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectFocus, message, visitForm } from '#tests/support/contact-form.ts';
import { button, heading, link } from '#tests/support/reading.ts';
import { visit } from '#tests/support/visit.ts';

const still = { reducedMotion: 'reduce' } as const;

async function expectMove(page: Page, key: string, to: Locator) {
  await page.keyboard.press(key);
  await expectFocus(to);
}

/** Enter changes what `read` gives, and Space changes it back. */
async function expectToggle(control: Locator, read: () => Promise<unknown>) {
  const before = await read();
  await control.press('Enter');
  await expect.poll(read).not.toBe(before);
  await control.press('Space');
  await expect.poll(read).toBe(before);
}

const expectToggles = (control: Locator, attribute: string) =>
  expectToggle(control, () => control.getAttribute(attribute));

const expectDiscloses = (summary: Locator) =>
  expectToggle(summary, () => summary.locator('..').getAttribute('open'));

test('the skip link, the language list, the switches and scroll to top', async () => {
  const page = await visit('/privacy', still);
  await expectMove(page, 'Tab', link(page, 'Skip to main content'));
  await expectMove(page, 'Enter', page.getByRole('main'));

  const languages = page.locator('summary', { hasText: 'Language' });
  await expectDiscloses(languages);
  await languages.press('Enter');
  await expectMove(page, 'Tab', link(page, 'English'));
  await expectMove(page, 'Escape', languages);
  expect(await link(page, 'English').isVisible()).toBe(false);

  for (const name of ['Dark theme', 'Stop motion']) {
    await expectToggles(page.getByRole('switch', { name }), 'aria-checked');
  }
  for (const key of ['Enter', 'Space']) {
    await page.getByRole('contentinfo').getByRole('link').last().focus();
    await button(page, 'Scroll to top').focus();
    await expectMove(page, key, heading(page));
    await button(page, 'Scroll to top').waitFor({ state: 'hidden' });
  }
});

test('the header menu and its dropdowns', async () => {
  const page = await visit('/privacy', still);
  const menu = page.getByRole('navigation', { name: 'Main' });
  const about = button(menu, 'About');
  await about.focus();
  await expectMove(page, 'ArrowRight', link(menu, 'Training'));
  await expectMove(page, 'ArrowLeft', about);
  await expectToggles(about, 'aria-expanded');

  for (const key of ['Tab', 'ArrowDown']) {
    await about.press('Enter');
    await expectMove(page, key, link(menu, 'About Us'));
    await expectMove(page, key, link(menu, 'Internship'));
    await expectMove(page, 'Escape', about);
    await link(menu, 'About Us').waitFor({ state: 'hidden' });
  }
});

test('the mobile menu and its submenus', async () => {
  const page = await visit('/privacy', { ...still, width: 320 });
  const menu = page.getByRole('dialog', { name: 'Menu' });
  for (const key of ['Enter', 'Space']) {
    await button(page, 'Menu').focus();
    await expectMove(page, key, button(menu, 'Close menu'));
    await expectMove(page, 'Shift+Tab', link(menu, 'Contact Us'));
    await expectMove(page, 'Tab', button(menu, 'Close menu'));
    await expectToggles(button(menu, 'About'), 'aria-expanded');
    await expectMove(page, 'Escape', button(page, 'Menu'));
  }
});

test('an accordion, the tabs, a carousel and the pause buttons', async () => {
  const page = await visit('/training', still);
  const items = page.locator('[data-widget=accordion]').first().getByRole('button');
  await expectToggles(items.first(), 'aria-expanded');
  await expectMove(page, 'ArrowDown', items.nth(1));
  await expectMove(page, 'ArrowUp', items.first());
  await expectMove(page, 'End', items.last());
  await expectMove(page, 'Home', items.first());

  await page.getByRole('tab').first().focus();
  const moves = { ArrowRight: 'Video', ArrowLeft: 'Pictures', End: 'Video', Home: 'Pictures' };
  for (const [key, name] of Object.entries(moves)) {
    await expectMove(page, key, page.getByRole('tab', { name, selected: true }));
  }
  const panel = page.getByRole('tabpanel');
  await expectMove(page, 'Tab', panel.getByRole('button').first());

  const shown = () =>
    panel.locator('[data-slides] > :not([inert])').first().getAttribute('aria-label');
  const first = await shown();
  await button(panel, 'Next slide').press('Enter');
  await expect.poll(shown).not.toBe(first);
  await button(panel, 'Previous slide').press('Space');
  await expect.poll(shown).toBe(first);

  for (const pause of await button(page, /^(Play|Pause):/).all()) {
    await expectToggle(pause, () => pause.textContent());
  }
});

test('a transcript, and the form that folds away', async () => {
  const page = await visit('/', still);
  await expectDiscloses(page.locator('summary', { hasText: 'Transcript' }).first());
  await expectDiscloses(page.locator('[data-widget=form-disclosure] > summary'));
});

test('Read More', async () => {
  const page = await visit('/services/web', still);
  await expectToggles(page.locator('[data-widget=read-more] > button').first(), 'aria-expanded');
});

test('the blog filter', async () => {
  const page = await visit('/blogs', still);
  const choices = page.locator('[data-widget=blog-filter]').getByRole('link');
  await choices.first().focus();
  await expectMove(page, 'Tab', choices.nth(1));
  await expectMove(page, 'Enter', page.getByRole('heading', { name: 'Recent articles' }));
  expect(await choices.nth(1).getAttribute('aria-current')).toBe('true');
  await expectMove(page, 'Tab', choices.first());
});

test('the contact form, its thanks and the map', async () => {
  const { page, provider, form } = await visitForm('/contact', {
    ...still,
    expectedErrors: [/Failed to load resource/],
  });
  await form.field('subject').focus();
  await expectMove(page, 'Enter', form.summary);
  await expectMove(page, 'Tab', form.summary.getByRole('link').first());
  await expectMove(page, 'Enter', form.field('to_name'));

  await form.fill(message);
  await form.field('subject').press('Enter');
  await provider.answer();
  await form.thanks.waitFor();
  await expectMove(page, 'Escape', form.submit);

  await page.locator('[data-widget=embed]').getByRole('button').focus();
  await expectMove(page, 'Enter', page.locator('iframe'));
});

test('search', async () => {
  const page = await visit('/search', still);
  await page.getByRole('searchbox').fill('training');
  await page.keyboard.press('Enter');
  const result = page.locator('[data-widget=search] ol').getByRole('link').first();
  await result.waitFor();
  await expectMove(page, 'Tab', button(page, 'Search'));
  await expectMove(page, 'Tab', result);
});

test('the notice that a page could not be loaded', async () => {
  const page = await visit('/privacy', { ...still, expectedErrors: [/Failed to/] });
  const blog = link(page.getByRole('contentinfo'), 'Blog');
  await page.route('**/*', (route) => route.abort());
  await blog.focus();
  await expectMove(page, 'Enter', button(page, 'Try again'));
  await expectMove(page, 'Tab', button(page, 'Dismiss'));
  await expectMove(page, 'Enter', blog);

  await expectMove(page, 'Enter', button(page, 'Try again'));
  await expectMove(page, 'Shift+Tab', page.getByRole('dialog').locator('a[href^="tel:"]'));
  await page.keyboard.press('Shift+Tab');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});
