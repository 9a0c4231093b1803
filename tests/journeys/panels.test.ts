import { expect, test } from 'vitest';
import { expectAccessible } from '#tests/support/accessibility.ts';
import { expectFocus } from '#tests/support/contact-form.ts';
import { unresolvedIds } from '#tests/support/reading.ts';
import { visit } from '#tests/support/visit.ts';

test.each(['/bootcamp', '/pentest'])(
  'the accordion on %s starts with its first item open, and opens one at a time',
  async (path) => {
    const page = await visit(path);
    const accordion = page.locator('[data-widget=accordion]').first();
    const questions = accordion.getByRole('button');
    const expectOpen = async (...positions: number[]) => {
      const read = () =>
        questions.evaluateAll((all) =>
          all.flatMap((question, position) => {
            const panel = document.getElementById(question.getAttribute('aria-controls') ?? '');
            const shows = panel?.querySelector('p')?.checkVisibility();
            const minus = question.querySelectorAll('path').length === 1;
            const signs = [question.ariaExpanded === 'true', shows, minus];
            return signs.some(Boolean) ? [{ position, agree: signs.every(Boolean) }] : [];
          }),
        );
      await expect.poll(read).toEqual(positions.map((position) => ({ position, agree: true })));
    };
    await expectOpen(0);
    await questions.nth(1).click();
    await expectOpen(1);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expectOpen(2);
    await page.keyboard.press('Space');
    await expectOpen();
    await page.keyboard.press('Tab');
    await expectFocus(questions.nth(3));
    expect(await unresolvedIds(page)).toEqual([]);
  },
);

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

test('Pictures is the first tab, and the arrow keys move to Video and back', async () => {
  const page = await visit('/training');
  const tab = (name: string) => page.getByRole('tab', { name, selected: true });
  const panel = page.getByRole('tabpanel');
  await tab('Pictures').focus();
  expect(await page.locator('video').first().isVisible()).toBe(false);
  await page.keyboard.press('ArrowRight');
  await expectFocus(tab('Video'));
  await panel.locator('video').first().waitFor();
  expect(await page.locator('blockquote').first().isVisible()).toBe(false);
  await page.keyboard.press('Tab');
  expect(await panel.locator(':focus').count()).toBe(1);
  await expectAccessible(page);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('ArrowLeft');
  await expectFocus(tab('Pictures'));
});
