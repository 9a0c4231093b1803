import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { storedPagesLimit } from '#schema/offline.ts';
import { expectAccessible } from '#tests/support/accessibility.ts';
import { serveFolder } from '#tests/support/build.ts';
import { temporaryFolder } from '#tests/support/clean-up.ts';
import { contactForm } from '#tests/support/contact-form.ts';
import { lineTo } from '#tests/support/line.ts';
import { lostFile, savingData } from '#tests/support/network.ts';
import { releaseSettings, writeRealContacts } from '#tests/support/owner.ts';
import { button, expectHeading, link } from '#tests/support/reading.ts';
import { sharedSite } from '#tests/support/site.ts';
import { buildVariant, rebuildVariant } from '#tests/support/variant.ts';
import { hydrated, visit, type VisitOptions } from '#tests/support/visit.ts';

type Site = { url: string; folder: string };

const base = '/site';
const options = { release: true, environment: { ...releaseSettings, BASE_PATH: base } };
let sites: Record<'first' | 'newWords' | 'newCode' | 'turnedOff' | 'workerless', Site>;

function copyOf({ folder }: Site, without: RegExp) {
  const copy = join(temporaryFolder(), 'dist');
  cpSync(folder, copy, { recursive: true, filter: (name) => !without.test(name) });
  return copy;
}

/** The same site as if its code had changed: another bundle, in files of other names. */
function withNewCode(site: Site) {
  const copy = copyOf(site, /\.(br|gz)$/);
  const { bundle } = JSON.parse(readFileSync(join(copy, 'data.json'), 'utf8'));
  const names = readdirSync(copy, { recursive: true, encoding: 'utf8' });
  const renamed = (text: string) =>
    text.replaceAll(/(?<!offline)(-[\w-]{6,8})\.js\b/g, '$1.newer.js');
  for (const name of names.filter((each) => /\.(html|json|js)$/.test(each))) {
    const text = renamed(readFileSync(join(copy, name), 'utf8').replaceAll(bundle, 'newer'));
    writeFileSync(join(copy, name), text);
    if (name.startsWith('assets')) renameSync(join(copy, name), join(copy, renamed(name)));
  }
  return serveFolder(copy);
}

beforeAll(async () => {
  const first = await buildVariant({
    ...options,
    edit: writeRealContacts,
    languages: ['fr', 'yo'],
  });
  const { project } = first;
  project.editJson('locales/en/common.json', ({ footer }) => (footer.tagline = 'New words.'));
  project.editJson(
    'src/content/site.json',
    (settings) => (settings.announcement = { key: 'news' }),
  );
  project.writeJson('locales/en/site.json', { announcement: { news: { text: 'News.' } } });
  const newWords = await rebuildVariant(project, options);
  project.editJson('src/content/site.json', (settings) => (settings.offline = false));
  const turnedOff = await rebuildVariant(project, options);
  sites = {
    first,
    newWords,
    newCode: await withNewCode(newWords),
    turnedOff,
    workerless: await serveFolder(copyOf(turnedOff, /offline-worker/)),
  };
});

/** The paths in each of the site's caches, by the cache's kind. */
const stored = (page: Page) =>
  page.evaluate(async () => {
    const paths: Record<string, string[]> = {};
    for (const name of await caches.keys()) {
      const requests = await (await caches.open(name)).keys();
      (paths[name.split(' ')[2]!] ??= []).push(...requests.map(({ url }) => new URL(url).pathname));
    }
    return paths;
  });
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
const workers = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
/** Idle tasks run in order, so the page's own have then run. */
const goneIdle = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestIdleCallback(() => done(0))));
const storedNote = (page: Page) => page.getByRole('alert').getByText('stored copy');
const footerLink = (page: Page, name: string) => link(page.getByRole('contentinfo'), name);

async function expectStored(page: Page, path: string) {
  await expect.poll(async () => (await stored(page)).pages).toContain(`${base}${path}/data.json`);
}

async function firstVisit(path: string, visitOptions: VisitOptions = {}, pageCaching?: string) {
  const line = await lineTo(sites.first, pageCaching);
  const page = await visit(path, {
    site: line,
    width: 390,
    expectedErrors: [lostFile],
    before: () => undefined,
    ...visitOptions,
  });
  const load = (to: string) => page.goto(line.url + to);
  /** Empties the browser's own cache too, which may keep the code but promises nothing. */
  async function goOffline() {
    line.cut();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  }
  /** A browser does so by itself, some seconds after each load. */
  const lookForUpdate = () =>
    page.evaluate(async () => {
      await (await navigator.serviceWorker.getRegistration())?.update();
    });
  return { page, line, load, goOffline, lookForUpdate };
}

describe('offline', () => {
  test('the pages that were opened can be read, with their menus, and say that they are copies', async () => {
    const { page, line, load, goOffline } = await firstVisit('/training');
    await footerLink(page, 'Privacy Policy').click();
    await expectStored(page, '/training');
    await expectStored(page, '/privacy');
    expect(await storedNote(page).count()).toBe(0);
    await goOffline();

    await load('/privacy/');
    await expectHeading(page, 'Privacy Policy');
    await storedNote(page).waitFor();
    await expectAccessible(page);
    await button(page, 'Menu').click();
    await link(page.getByRole('dialog'), 'Training').click();
    await page.locator('[data-widget=accordion]').first().waitFor();
    await storedNote(page).waitFor();

    line.connect();
    await footerLink(page, 'Privacy Policy').click();
    await expectHeading(page, 'Privacy Policy');
    expect(await storedNote(page).count()).toBe(0);
  });

  test("any other page, or language, gets a notice in the visitor's language with the phone number", async () => {
    const { page, line, load, goOffline } = await firstVisit('/fr/privacy');
    await expectStored(page, '/fr/privacy');
    const phone = await page.locator('footer a[href^="tel:"]').getAttribute('href');
    await goOffline();

    await page.locator('footer a[href$="/fr/about"]').click();
    await page.getByRole('dialog').locator(`a[href="${phone}"]`).waitFor();
    await load('/fr/about');
    await expectHeading(page, 'Vous êtes hors ligne');
    await page.getByRole('main').locator(`a[href="${phone}"]`).waitFor();
    await expectAccessible(page);

    await load('/fr/privacy?a=1');
    await hydrated(page);
    await page.locator('[data-widget=languages] summary').click();
    await link(page, 'English').click();
    await expectHeading(page, 'Vous êtes hors ligne');
    line.connect();
    await link(page, 'Réessayer').click();
    await expectHeading(page, 'Privacy Policy');
    expect(page.url()).toBe(`${line.url}/privacy?a=1`);
  });

  test('a language that was never opened gets the notice in the one that was read last', async () => {
    const { page, load, goOffline } = await firstVisit('/privacy');
    await expectStored(page, '/privacy');
    await load('/fr/privacy');
    await expectStored(page, '/fr/privacy');
    await goOffline();
    await load('/yo/privacy');
    await expectHeading(page, 'Vous êtes hors ligne');
  });

  test('a connection that hangs gives the stored copy too', async () => {
    const { page, line } = await firstVisit('/privacy');
    await expectStored(page, '/privacy');
    await page.goto(`${line.url}/about`);
    await hydrated(page);
    line.hang();
    await page.goto(`${line.url}/privacy`, { waitUntil: 'commit' });
    await storedNote(page).waitFor();
  });
});

describe('the worker', () => {
  test('stores one shell, and the data and code of opened pages, but nothing fetched ahead', async () => {
    const { page } = await firstVisit('/privacy');
    await expectStored(page, '/privacy');
    const ahead = page.waitForResponse('**/bootcamp/data.json');
    await footerLink(page, 'Bootcamp').hover();
    await ahead;
    await footerLink(page, 'Site map').click();
    await expectStored(page, '/site-map');
    const { code, ...others } = await stored(page);
    expect(others).toEqual({
      shells: [`${base}/unmatched/offline/`],
      pages: [`${base}/privacy/data.json`, `${base}/site-map/data.json`],
    });
    expect(code?.filter((file) => !/\/assets\/.*\.(js|css)$/.test(file))).toEqual([]);
    expect(code?.filter((file) => file.includes('Bootcamp'))).toEqual([]);
  });

  test('stores the home page of a first visit to the bare base path', async () => {
    const { page, line } = await firstVisit('');
    expect((await line.take()).paths[0]).toBe(base);
    await expectStored(page, '');
  });

  test('keeps only the pages that were opened last', async () => {
    const { page } = await firstVisit('/privacy');
    await expectStored(page, '/privacy');
    const paths = Array.from({ length: storedPagesLimit }, (_, at) => `${base}/page-${at}`);
    await page.evaluate((pathnames) => {
      const json = document.getElementById('page-data')?.textContent;
      for (const pathname of pathnames)
        navigator.serviceWorker.controller?.postMessage({ pathname, json });
    }, paths);
    await expect
      .poll(async () => (await stored(page)).pages)
      .toEqual(paths.map((path) => `${path}/data.json`));
  });

  test("leaves the form's request alone", async () => {
    const { page } = await firstVisit('/contact');
    await expectStored(page, '/contact');
    // A route of the page sees only the requests that no worker has answered.
    await page.route(/send-form/, (route) =>
      route.fulfill({ body: 'OK', headers: { 'access-control-allow-origin': '*' } }),
    );
    const answer = page.waitForResponse(/send-form/);
    await contactForm(page).send();
    expect((await answer).fromServiceWorker()).toBe(false);
    await page.getByRole('dialog').waitFor();
  });

  test('makes a return visit cost at most 5 kB', async () => {
    const { page, line, load, lookForUpdate } = await firstVisit('/about');
    await expectStored(page, '/about');
    await page.goto('about:blank');
    await line.take();
    await load('/about');
    await hydrated(page);
    await lookForUpdate();
    const { bytes, paths } = await line.take();
    expect(paths).toContain(`${base}/about`);
    expect(bytes, paths.join(' ')).toBeLessThanOrEqual(5000);
  });

  test('is not downloaded by a visitor who saves data, nor part of a preview', async () => {
    const { page, line } = await firstVisit('/search', { before: savingData });
    await goneIdle(page);
    expect((await line.take()).paths).not.toContain(`${base}/offline-worker.js`);
    expect(await workers(page)).toBe(0);
    expect(existsSync(join(sharedSite.folder, 'offline-worker.js'))).toBe(false);
  });
});

describe('after a deployment', () => {
  test('of new words, they show at once, and offline in the pages that were stored before', async () => {
    // Even from a host that lets the browser keep the old shell.
    const { page, line, load, goOffline } = await firstVisit('/privacy', {}, 'max-age=600');
    await expectStored(page, '/privacy');
    const before = await cacheNames(page);
    line.connect(sites.newWords);
    await load('/about');
    await page.getByText('New words.').waitFor();
    await expect
      .poll(async () => (await cacheNames(page)).filter((name) => before.includes(name)).length)
      .toBe(2);
    await goOffline();
    await load('/privacy');
    await storedNote(page).waitFor();
    await page.getByText('New words.').waitFor();
    await page.getByText('News.', { exact: true }).waitFor();
  });

  test('without a page, its copy goes once the visitor finds it gone', async () => {
    const { page, line, load } = await firstVisit('/privacy');
    await expectStored(page, '/privacy');
    line.connect(await serveFolder(copyOf(sites.first, /dist.privacy/)));
    await load('/privacy');
    await expect.poll(async () => (await stored(page)).pages).toEqual([]);
  });

  test('of new code, and after its rollback, only the files of the live one are kept and used', async () => {
    const { page, line, load, goOffline } = await firstVisit('/privacy');
    await expectStored(page, '/privacy');
    for (const [site, path, isNewer] of [
      [sites.newCode, '/about', true],
      [sites.first, '/bootcamp', false],
    ] as const) {
      const earlier = await cacheNames(page);
      line.connect(site);
      await load(path);
      // Opening a cache to read it would make it again, just as the worker deletes it.
      const areNew = async () => (await cacheNames(page)).map((name) => !earlier.includes(name));
      await expect.poll(areNew).toEqual([true, true, true]);
      expect((await stored(page)).pages).toEqual([`${base}${path}/data.json`]);
      const scripts = (await stored(page)).code?.filter((file) => file.endsWith('.js'));
      expect(new Set(scripts?.map((file) => file.includes('.newer')))).toEqual(new Set([isNewer]));
      await goOffline();
      await load(path);
      await storedNote(page).waitFor();
      expect(await page.getByText('New words.').isVisible()).toBe(isNewer);
      await load('/privacy');
      await expectHeading(page, 'You are offline');
    }
  });

  test.each(['turnedOff', 'workerless'] as const)(
    'that is %s, the worker removes itself and its caches, and no others',
    async (name) => {
      const { page, line, load, lookForUpdate } = await firstVisit('/privacy', {
        // The browser's own look for a newer worker.
        expectedErrors: [/404.* when fetching the script/],
      });
      await expectStored(page, '/privacy');
      await page.evaluate(() => caches.open('of another program').then(() => undefined));
      line.connect(sites[name]);
      await load('/about');
      // A look that began before the deployment takes the next one with it.
      const look = async () => name === 'turnedOff' && lookForUpdate().catch(() => undefined);
      await expect.poll(() => look().then(() => workers(page))).toBe(0);
      await expect.poll(() => cacheNames(page)).toEqual(['of another program']);
      await load('/about');
      await hydrated(page);
      await goneIdle(page);
      expect(await workers(page)).toBe(0);
    },
  );
});
