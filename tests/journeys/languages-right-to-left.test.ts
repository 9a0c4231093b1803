import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectFocus } from '#tests/support/contact-form.ts';
import { visit } from '#tests/support/visit.ts';

// The pseudo-locale is always complete, whatever state the Arabic is in.
const root = '/ar-XB';
const still = { reducedMotion: 'reduce' } as const;

async function middleOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator.toString()} is not shown.`);
  return box.x + box.width / 2;
}

/** Which way each sideways arrow of a link or a button points on the screen. */
function arrowsIn(scope: Locator) {
  return scope
    .locator(':scope:is(button) > svg, a svg, button svg')
    .evaluateAll((icons: SVGSVGElement[]) =>
      icons.flatMap((icon) => {
        const head = icon.querySelector<SVGPathElement>('path[d^="m"]');
        const matrix = head?.getScreenCTM();
        if (!head || !matrix || icon.children.length > 2 || !icon.checkVisibility()) return [];
        const [start, tip, end] = [0, 0.5, 1].map(
          (part) => head.getPointAtLength(part * head.getTotalLength()).matrixTransform(matrix).x,
        );
        if (start === undefined || tip === undefined || start !== end) return [];
        return tip < start ? 'left' : 'right';
      }),
    );
}

test('the header and the text start at the right, and nothing inside turns back', async () => {
  const page = await visit(`${root}/training`, still);
  const links = page.getByRole('banner').getByRole('link');
  const middles = await Promise.all((await links.all()).map(middleOf));
  expect(middles).toEqual(middles.toSorted((one, other) => other - one));
  expect(await middleOf(page.getByRole('heading', { level: 1 }))).toBeGreaterThan(640);
  expect(await page.locator('[dir=ltr]:not([translate=no], input)').count()).toBe(0);
});

test.each(['/', '/services', '/training', '/blogs'])(
  'every arrow on %s turns round',
  async (path) => {
    const english = await arrowsIn((await visit(path, still)).getByRole('main'));
    const mirrored = await arrowsIn((await visit(root + path, still)).getByRole('main'));
    expect(english).toContain('right');
    expect(mirrored).toEqual(english.map((way) => (way === 'left' ? 'right' : 'left')));
  },
);

test('in the menu, the left arrow key moves on and the right one back', async () => {
  const page = await visit(`${root}/about`, still);
  const links = page.getByRole('banner').getByRole('navigation').getByRole('link');
  expect(await middleOf(links.nth(1))).toBeLessThan(await middleOf(links.first()));
  await links.first().focus();
  await page.keyboard.press('ArrowLeft');
  await expectFocus(links.nth(1));
  await page.keyboard.press('ArrowRight');
  await expectFocus(links.first());
});

test('each dropdown opens inside the window, and the phone’s menu on the side of its button', async () => {
  const page = await visit(`${root}/about`, still);
  for (const dropdown of await page.locator('[data-widget=dropdown]').all()) {
    await dropdown.getByRole('button').press('Enter');
    const lists = dropdown.getByRole('list');
    const [first, last] = [await lists.first().boundingBox(), await lists.last().boundingBox()];
    expect(last?.x).toBeGreaterThanOrEqual(0);
    expect(first && first.x + first.width).toBeLessThanOrEqual(1280);
  }

  await page.setViewportSize({ width: 700, height: 800 });
  const button = page.getByRole('banner').getByRole('button');
  expect(await middleOf(button)).toBeLessThan(350);
  await button.click();
  expect(await middleOf(page.getByRole('dialog'))).toBeLessThan(350);
});

test('tabs run from the right, and the arrow keys follow them', async () => {
  const page = await visit(`${root}/training`, still);
  const [first, second] = [page.getByRole('tab').first(), page.getByRole('tab').nth(1)];
  expect(await middleOf(second)).toBeLessThan(await middleOf(first));
  expect(await page.locator('[data-widget=tabs]').getAttribute('dir')).toBe('rtl');
  await first.press('ArrowLeft');
  await expectFocus(second);
  await second.press('ArrowRight');
  await expectFocus(first);
});

test('a carousel’s next slide waits on the left, and comes by the left button or a swipe right', async () => {
  const page = await visit(`${root}/training`, { ...still, hasTouch: true });
  const carousel = page.locator('[data-widget=carousel]').first();
  const slides = carousel.locator('[data-slides] > fieldset');
  const shown = () =>
    slides.evaluateAll((all: HTMLElement[]) => all.findIndex(({ inert }) => !inert));
  expect(await middleOf(slides.nth(1))).toBeLessThan(await middleOf(slides.first()));

  const buttons = carousel.locator('button:not([data-pause])');
  const [previous, next] = [buttons.first(), buttons.nth(1)];
  expect(await middleOf(next)).toBeLessThan(await middleOf(previous));
  expect(await arrowsIn(next)).toEqual(['left']);
  await next.click();
  await expect.poll(shown).toBe(1);

  const finger = (clientX: number) => [{ identifier: 0, clientX, clientY: 300 }];
  await slides.nth(1).dispatchEvent('touchstart', { touches: finger(300) });
  await slides.nth(1).dispatchEvent('touchend', { changedTouches: finger(500) });
  await expect.poll(shown).toBe(2);
});

test('phone numbers and addresses keep their own order inside right-to-left text', async () => {
  const page = await visit(`${root}/contact`, still);
  const values = page.locator(
    'a[href^="tel:"] bdi, a[href^="mailto:"] bdi, input[type=tel], input[type=email]',
  );
  const directions = await values.evaluateAll((all) =>
    all.map((each) => getComputedStyle(each).direction),
  );
  expect(new Set(directions)).toEqual(new Set(['ltr']));
});
