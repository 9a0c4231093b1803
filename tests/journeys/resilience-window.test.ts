import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { contactForm, expectFocus } from '#tests/support/contact-form.ts';
import { frames } from '#tests/support/fake-clock.ts';
import { button, expectHeading, link, scrolled } from '#tests/support/reading.ts';
import { visit } from '#tests/support/visit.ts';

const upright = { width: 320, height: 568 };
const sideways = { width: 568, height: 320 };
const desktop = { width: 1280, height: 800 };

async function resize(page: Page, size: typeof desktop) {
  await page.setViewportSize(size);
  await frames(page);
}

async function expectWithinWidth(page: Page, element: Locator) {
  const spill = async () => {
    const { x = NaN, width = NaN } = (await element.boundingBox()) ?? {};
    return Math.max(-x, x + width - (page.viewportSize()?.width ?? 0));
  };
  await expect.poll(spill).toBeLessThanOrEqual(1);
}

test('an open dropdown keeps inside a narrower window, and gives way to the hamburger', async () => {
  const page = await visit('/privacy', { width: 1600 });
  const dropdown = page.locator('[data-widget=dropdown]').first();
  await dropdown.getByRole('button').press('Enter');
  const last = dropdown.getByRole('link').last();
  await last.focus();
  await resize(page, { width: 1024, height: 768 });
  await expectWithinWidth(page, last);

  await resize(page, { width: 768, height: 1024 });
  await button(page, 'Menu').click();
  await page.getByRole('dialog').waitFor();
  await resize(page, desktop);
  await expect.poll(() => dropdown.getByRole('button').getAttribute('aria-expanded')).toBe('false');
});

test('the mobile menu stays as it is when the phone turns, and frees the page in a wide window', async () => {
  const page = await visit('/privacy', upright);
  const menu = page.getByRole('dialog');
  await button(page, 'Menu').click();
  await button(menu, 'More').click();
  await resize(page, sideways);
  await expectWithinWidth(page, menu);
  await link(menu, 'Testimonials').click({ trial: true });

  await resize(page, desktop);
  await menu.waitFor({ state: 'detached' });
  await expectFocus(link(page.getByRole('navigation', { name: 'Main' }), 'Home'));
  await page.keyboard.press('PageDown');
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  await link(page.getByRole('banner'), 'Industries').click();
  await expectHeading(page, 'Industries');
});

test('the thanks stay open, with the focus, at every size', async () => {
  const page = await visit('/contact', upright);
  const form = contactForm(page);
  await form.send();
  await form.thanks.waitFor();
  for (const size of [sideways, desktop, upright]) {
    await resize(page, size);
    await expectWithinWidth(page, form.thanks);
    await form.thanks.and(page.locator(':focus-within')).waitFor();
  }
  await page.keyboard.press('Escape');
  await expectFocus(form.submit);
});

test('a carousel at its end fills a wider window, and returns to its slide', async () => {
  const page = await visit('/', { ...upright, reducedMotion: 'reduce' });
  const carousel = page.locator('[data-widget=carousel]').first();
  const showing = carousel.locator('[data-slides] > :not([inert])');
  const names = () => showing.evaluateAll((all) => all.map((slide) => slide.ariaLabel));
  await button(carousel, /^Previous/).click();
  const narrow = await names();

  await resize(page, desktop);
  await expect.poll(() => showing.count()).toBeGreaterThan(narrow.length);
  expect((await names()).at(-1)).toBe(narrow.at(-1));
  for (const slide of await showing.all()) await expectWithinWidth(page, slide);
  await resize(page, upright);
  await expect.poll(names).toEqual(narrow);
});
