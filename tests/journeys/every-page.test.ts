import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible } from '#tests/support/accessibility.ts';
import { englishPages, heading, open, unresolvedIds } from '#tests/support/reading.ts';
import { sharedSite } from '#tests/support/site.ts';
import { outsideRequests, visit } from '#tests/support/visit.ts';

const kinds = [...new Set(englishPages.map(({ kind }) => kind))];
const checked = new Set<string>();

async function expectAlive(address: string) {
  if (checked.has(address)) return;
  checked.add(address);
  const response = await fetch(address);
  expect(response.status, address).toBe(200);
  const body = await response.text();
  const { hash } = new URL(address);
  expect(!hash || body.includes(` id="${hash.slice(1)}"`), address).toBe(true);
}

// A visit fails by itself on any console error, a hydration mismatch among them.
test.each(kinds)(
  'each %s page is accessible, has no error or dead link, and asks no other origin',
  async (kind) => {
    const [first, ...others] = englishPages.filter((page) => page.kind === kind);
    const page = await visit(first?.path ?? '');
    for (const next of [undefined, ...others]) {
      if (next) await open(page, next.path);
      expect(await heading(page).count()).toBe(1);
      expect(await unresolvedIds(page)).toEqual([]);
      // A picture of known size keeps its room while it loads.
      expect(await page.locator('img:not([width][height])').count()).toBe(0);
      await expectAccessible(page);
      const named = await page.evaluate(() =>
        ['href', 'src', 'poster'].flatMap((name) =>
          [...document.querySelectorAll(`[${name}]`)].map(
            (element) => new URL(element.getAttribute(name) ?? '', location.href).href,
          ),
        ),
      );
      await Promise.all(named.filter((one) => one.startsWith(sharedSite.url)).map(expectAlive));
    }
    expect(outsideRequests(page)).toEqual([]);
  },
);

test('each page has a title of its own', () => {
  const titles = englishPages.map(({ path }) => {
    const html = readFileSync(join(sharedSite.folder, path, 'index.html'), 'utf8');
    return /<title.*?>(.+?)</.exec(html)?.[1];
  });
  expect(titles.length).toBeGreaterThanOrEqual(66);
  expect(titles.filter((title, position) => titles.indexOf(title) !== position)).toEqual([]);
});
