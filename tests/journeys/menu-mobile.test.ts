import { expect, test } from 'vitest';
import { expectAccessible } from '#tests/support/accessibility.ts';
import { expectFocus } from '#tests/support/contact-form.ts';
import { frames } from '#tests/support/fake-clock.ts';
import {
  button,
  expectHeading,
  heading,
  link,
  scrolled,
  unresolvedIds,
} from '#tests/support/reading.ts';
import { visit } from '#tests/support/visit.ts';

async function visitOnPhone(path: string) {
  const page = await visit(path, { width: 390 });
  return { page, opener: button(page, 'Menu'), menu: page.getByRole('dialog', { name: 'Menu' }) };
}

test('the hamburger stands in for the desktop menu below 1024 px, and a phone has no Contact Us', async () => {
  const { page, opener, menu } = await visitOnPhone('/industries');
  const header = page.getByRole('banner');
  const shown = () =>
    Promise.all(
      [opener, header.getByRole('navigation'), link(header, 'Contact Us')].map((part) =>
        part.isVisible(),
      ),
    );
  expect(await shown()).toEqual([true, false, false]);
  await page.setViewportSize({ width: 1023, height: 800 });
  expect(await shown()).toEqual([true, false, true]);
  await opener.click();
  await menu.waitFor();
  await page.setViewportSize({ width: 1024, height: 800 });
  await menu.waitFor({ state: 'detached' });
  await expect.poll(shown).toEqual([false, true, true]);
});

test('the menu has every item, marks the current one, and is accessible', async () => {
  const { page, opener, menu } = await visitOnPhone('/industries');
  await opener.click();
  await menu.waitFor();
  expect(await menu.getByRole('navigation').locator('a, button').allTextContents()).toEqual(
    'Home,Services,Industries,About,Training,More,Contact Us'.split(','),
  );
  expect(await menu.locator('[aria-current=page]').allTextContents()).toEqual(['Industries']);
  for (const [name, items] of Object.entries({
    Services: ['All services', 'Website Development', 'Penetration Testing'],
    About: ['About Us', 'Internship', 'Openings'],
    More: ['Blog', 'Portfolio', 'Testimonials'],
  })) {
    await button(menu, name).click();
    for (const item of items) await link(menu, item).waitFor();
    expect(await unresolvedIds(page)).toEqual([]);
  }
  await expectAccessible(page);
});

test('the overlay, the close icon and Escape close it and return the focus; the page behind stays still', async () => {
  const { page, opener, menu } = await visitOnPhone('/industries');
  for (const close of [
    () => page.mouse.click(5, 400),
    () => button(menu, 'Close menu').click(),
    () => page.keyboard.press('Escape'),
  ]) {
    await opener.click();
    await menu.waitFor();
    await page.mouse.move(5, 400);
    await page.mouse.wheel(0, 500);
    await frames(page);
    expect(await scrolled(page)).toBe(0);
    await close();
    await menu.waitFor({ state: 'detached' });
    await expectFocus(opener);
  }
});

test('the keyboard stays inside it, and a chosen link closes it and focuses the heading', async () => {
  const { page, opener, menu } = await visitOnPhone('/industries');
  await opener.press('Enter');
  await expectFocus(button(menu, 'Close menu'));
  await page.keyboard.press('Shift+Tab');
  await expectFocus(link(menu, 'Contact Us'));
  for (const key of ['Shift+Tab', 'Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expectHeading(page, 'Blog');
  await expectFocus(heading(page));
  expect(await menu.count()).toBe(0);

  // The page that is already open.
  await opener.click();
  await button(menu, 'More').click();
  await link(menu, 'Blog').click();
  await menu.waitFor({ state: 'detached' });
  await expectFocus(heading(page));
});
