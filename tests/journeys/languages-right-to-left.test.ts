import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { visit } from '#tests/support/visit.ts';

// The pseudo-locale is always complete, whatever state the Arabic is in.
const root = '/ar-XB';

async function middleOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator.toString()} is not shown.`);
  return box.x + box.width / 2;
}

/** Which way each sideways arrow of a link or a button points on the screen. */
function arrowsIn(scope: Locator) {
  return scope.locator('a svg path, button svg path').evaluateAll((strokes: SVGPathElement[]) =>
    strokes.flatMap((stroke) => {
      if (!stroke.checkVisibility()) return [];
      const [start, tip, end] = [0, 0.5, 1].map((part) =>
        stroke
          .getPointAtLength(part * stroke.getTotalLength())
          .matrixTransform(stroke.getScreenCTM()!),
      );
      // An arrow's head has one end above the other, and its tip to the side.
      const isHead = start.x === end.x && start.y !== end.y && tip.x !== start.x;
      const inArrow = !stroke.ownerSVGElement?.querySelector('circle, rect');
      return isHead && inArrow ? (tip.x < start.x ? 'left' : 'right') : [];
    }),
  );
}

test('the header and the text start at the right, and nothing inside turns back', async () => {
  const page = await visit(`${root}/training`);
  const links = page.getByRole('banner').getByRole('link');
  const middles = await Promise.all((await links.all()).map(middleOf));
  expect(middles).toEqual(middles.toSorted((one, other) => other - one));
  expect(await middleOf(page.getByRole('heading', { level: 1 }))).toBeGreaterThan(640);
  expect(await page.locator('[dir=ltr]:not([translate=no], input)').count()).toBe(0);
});

test.each(['/', '/services', '/training', '/blogs'])(
  'every arrow on %s turns round',
  async (path) => {
    const english = await arrowsIn((await visit(path)).getByRole('main'));
    const mirrored = await arrowsIn((await visit(root + path)).getByRole('main'));
    expect(english).toContain('right');
    expect(mirrored).toEqual(english.map((way) => (way === 'left' ? 'right' : 'left')));
  },
);

test('phone numbers and addresses keep their own order inside right-to-left text', async () => {
  const page = await visit(`${root}/contact`);
  const values = page.locator(
    'a[href^="tel:"] bdi, a[href^="mailto:"] bdi, input[type=tel], input[type=email]',
  );
  const directions = await values.evaluateAll((all) =>
    all.map((each) => getComputedStyle(each).direction),
  );
  expect(new Set(directions)).toEqual(new Set(['ltr']));
});

test('a heading has the room of its script on an unknown URL too, whose document is English', async () => {
  const spacings = [`${root}/privacy`, `${root}/no-such-page`].map(async (path) => {
    const heading = (await visit(path)).locator('html[dir=rtl] h1');
    return heading.evaluate((element) => {
      const { lineHeight, fontSize } = getComputedStyle(element);
      return (parseFloat(lineHeight) / parseFloat(fontSize)).toFixed(2);
    });
  });
  expect(await Promise.all(spacings)).toEqual(['1.45', '1.45']);
});
