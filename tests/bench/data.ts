import type { Browser, Page } from 'playwright-core';
import { serveFolder } from '../support/build.ts';
import { runAfara } from '../support/command.ts';
import { lineTo } from '../support/line.ts';
import { savingData } from '../support/network.ts';
import { releaseSettings, writeRealContacts } from '../support/owner.ts';
import { copyProject } from '../support/project.ts';
import { kB, printTable } from './report.ts';
import { phone } from './slow-phone.ts';

/** A browser looks for a newer service worker a few seconds after a page has loaded. */
const quietMs = 5000;

/** Counts at the host, on a release, so that the service worker's own requests count too. */
export async function benchData(browser: Browser) {
  console.log('Counting the bytes of a release');
  const project = copyProject({ languages: 'all' });
  writeRealContacts(project);
  const { code, output } = await runAfara(['release', '--root', project.root], {
    environment: releaseSettings,
  });
  if (code !== 0) throw new Error(output);
  const line = await lineTo(await serveFolder(project.path('dist')));

  async function row(name: string, page: Page) {
    await page.goto('about:blank');
    await page.goto(`${line.url}/`);
    const { bytes, paths } = await line.take(quietMs);
    return [name, String(paths.length), kB(bytes)];
  }
  const [full, light] = [await browser.newPage(phone), await browser.newPage(phone)];
  await savingData(light);
  printTable(
    ['The home page', 'Requests', 'All bytes'],
    [
      await row('A first visit, with the menu and what is kept for offline', full),
      await row('A return visit', full),
      await row('A first visit that saves data', light),
      await row('A return visit that saves data', light),
    ],
  );
}
