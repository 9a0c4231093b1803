import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { expectFocus } from '#tests/support/contact-form.ts';
import { frames } from '#tests/support/fake-clock.ts';
import { savingData } from '#tests/support/network.ts';
import { heading, oneOfEachKind, open } from '#tests/support/reading.ts';
import { sharedSite as site } from '#tests/support/site.ts';
import { watchTraffic } from '#tests/support/traffic.ts';
import { outsideRequests, visit, type VisitOptions } from '#tests/support/visit.ts';

const budget = {
  scripts: 140_000,
  html: 30_000,
  firstView: 190_000,
  furtherPage: 25_000,
  menu: 20_000,
  light: 45_000,
};

const pages = readdirSync(site.folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.html'),
);
const brotliSize = (file: string) => statSync(join(site.folder, `${file}.br`)).size;

/** The browser is not idle until `goIdle`, so what waits for that is counted apart. */
const notIdle = `window.idleTasks = []; requestIdleCallback = (task) => idleTasks.push(task)`;
const goIdle = (page: Page) => page.evaluate('idleTasks.forEach((task) => task())');

async function openOnPhone(path: string, { before, ...options }: VisitOptions = {}) {
  let traffic!: Awaited<ReturnType<typeof watchTraffic>>;
  const page = await visit(path, {
    width: 390,
    height: 844,
    hasTouch: true,
    ...options,
    before: async (opening) => {
      traffic = await watchTraffic(opening);
      await opening.addInitScript(notIdle);
      await before?.(opening);
    },
  });
  return { page, traffic, first: await traffic.take() };
}

describe('every page, in every language', () => {
  test('is at most 30 kB of HTML, with its styles and data', () => {
    expect(pages.length).toBeGreaterThan(66);
    const heavy = pages.filter((file) => brotliSize(file) > budget.html);
    expect(heavy.map((file) => `${file}: ${brotliSize(file)}`)).toEqual([]);
  });

  test('loads at most 140 kB of scripts', () => {
    const weights = pages.map((file) => {
      const scripts =
        readFileSync(join(site.folder, file), 'utf8').match(/assets\/[^" ]+\.js/g) ?? [];
      return scripts.reduce((sum, script) => sum + brotliSize(script), 0);
    });
    expect(Math.min(...weights)).toBeGreaterThan(0);
    expect(Math.max(...weights)).toBeLessThanOrEqual(budget.scripts);
  });
});

describe('on a phone', () => {
  test.each(['/', '/training', '/pentest'])(
    '%s fetches only the scripts that it names, nothing from elsewhere, and at most 190 kB',
    async (path) => {
      const { page, first } = await openOnPhone(path);
      const html = readFileSync(join(site.folder, path, 'index.html'), 'utf8');
      const fetched = first.requests.map(({ url }) => new URL(url).pathname);
      expect(fetched.filter((file) => file.endsWith('.js') && !html.includes(file))).toEqual([]);
      expect(fetched.filter((file) => /\.(json|mp4|vtt)$/.test(file))).toEqual([]);
      // The poster of the home page's video.
      expect(fetched.filter((file) => file.includes('/welcome.'))).toEqual([]);
      expect(outsideRequests(page)).toEqual([]);
      expect(first.scripts).toBeGreaterThan(0);
      expect(first.all).toBeGreaterThan(first.scripts);
      expect(first.all).toBeLessThanOrEqual(budget.firstView);
    },
  );

  test('a visitor who saves data gets the home page for at most 45 kB', async () => {
    const { first } = await openOnPhone('/', { before: savingData, waitForHydration: false });
    expect(first.all).toBeGreaterThan(brotliSize('index.html'));
    expect(first.all).toBeLessThanOrEqual(budget.light);
  });

  test('no kind of page starts Intl, which holds a slow phone up', async () => {
    const failOnIntl = `
      const fail = (name) => function () { throw new Error(name + ' starts Intl.'); };
      for (const name of Object.getOwnPropertyNames(Intl)) Intl[name] = fail('Intl.' + name);
      for (const { prototype } of [String, Number, Date])
        for (const name of Object.getOwnPropertyNames(prototype))
          if (/^localeCompare|^toLocale.*String/.test(name)) prototype[name] = fail(name);`;
    const { page } = await openOnPhone('/', {
      before: (opening) => opening.addInitScript(`{${failOnIntl}}`),
    });
    await expect(page.evaluate('"a".localeCompare("b")')).rejects.toThrow('starts Intl');
    // A visit fails by itself on any error.
    for (const { path } of oneOfEachKind) await open(page, path);
  });

  test('going on to a further page costs at most 25 kB', async () => {
    const fromHome = `/training /training/data_science /pentest /compliance-consulting /services
      /internship /blogs /testimonials /clients /portfolio /contact`.split(/\s+/);
    const { page, traffic } = await openOnPhone('/privacy');
    for (const [from, to] of [['/about', '/'], ...fromHome.map((path) => ['/', path])]) {
      await traffic.session.send('Network.clearBrowserCache');
      await open(page, from);
      await traffic.take(100);
      await page.locator(`footer a[href="${to}"]`).first().dispatchEvent('click');
      await page.waitForURL(site.url + to);
      await expectFocus(heading(page));
      await frames(page);
      const { bodies, scripts, requests } = await traffic.take(250);
      // Nothing came from the cache that an earlier round had filled.
      expect(
        requests.filter(({ body }) => body <= 0),
        to,
      ).toEqual([]);
      expect(scripts, to).toBeGreaterThan(0);
      expect(requests.map(({ url }) => url)).toContainEqual(expect.stringContaining('data.json'));
      expect.soft(bodies, JSON.stringify(requests)).toBeLessThanOrEqual(budget.furtherPage);
    }
  });
});

describe('fetching ahead', () => {
  const restOnLink = (page: Page) =>
    page.getByRole('link', { name: 'Get Started' }).first().hover();

  test('starts when the pointer rests on a link', async () => {
    const { page } = await openOnPhone('/');
    const request = page.waitForRequest('**/services/data.json');
    await restOnLink(page);
    expect((await request).method()).toBe('GET');
  });

  test("brings a link's data and all its code as the finger lands", async () => {
    const { page, traffic } = await openOnPhone('/');
    const toService = page.locator('footer a[href="/services/website"]');
    await toService.dispatchEvent('pointerdown', { pointerType: 'touch' });
    expect((await traffic.take()).scripts).toBeGreaterThan(0);
    await toService.dispatchEvent('click');
    await expectFocus(heading(page));
    expect(
      (await traffic.take()).requests.filter(({ url }) => /\.(js|css|json)$/.test(url)),
    ).toEqual([]);
  });

  test("brings the menu's code, at most 20 kB, once the browser is idle, if its button shows", async () => {
    const { page, traffic } = await openOnPhone('/');
    await goIdle(page);
    const { all, scripts } = await traffic.take();
    expect(scripts).toBeGreaterThan(0);
    expect(all).toBeLessThanOrEqual(budget.menu);
    await page.getByRole('button', { name: 'Menu' }).tap();
    await page.getByRole('dialog').waitFor();
    expect((await traffic.take()).requests).toEqual([]);

    const wide = await openOnPhone('/', { width: 1280 });
    await goIdle(wide.page);
    expect((await wide.traffic.take()).scripts).toBe(0);
  });

  test('never happens for a visitor who saves data, even on the full site', async () => {
    const { page, traffic } = await openOnPhone('/', {
      async before(opening) {
        await savingData(opening);
        await opening.addInitScript(`localStorage['afara:full-site'] = 'on'`);
      },
    });
    await goIdle(page);
    await restOnLink(page);
    await page.getByRole('textbox').last().focus();
    const { requests } = await traffic.take(1000);
    expect(requests.filter(({ url }) => /\.(js|json)$/.test(url))).toEqual([]);
  });
});
