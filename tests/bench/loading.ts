import type { Browser } from 'playwright-core';
import { serveFolder, type Site } from '../support/build.ts';
import { bareSite, floorSite, peerSite } from './references.ts';
import { kB, median, ms, printTable } from './report.ts';
import { slowPhone, timingsOf } from './slow-phone.ts';

const ourPaths = [
  '/',
  '/training/software_development',
  '/pentest',
  '/blog/The-Power-of-Soft-Skills',
];
const motionMs = 10_000;

async function measure(browser: Browser, url: string) {
  const { page, bytes, close } = await slowPhone(browser, url);
  const { largestPaint, blocking } = await timingsOf(page);
  if ((await page.locator('[data-widget="carousel"]').count()) > 0) {
    // They move only while in sight. This keeps the typewriter and the first carousel there.
    await page.evaluate(`document.querySelector('[data-widget="typewriter"]').scrollIntoView()`);
    await page.waitForTimeout(motionMs);
  }
  const { shift } = await timingsOf(page);
  await close();
  return { largestPaint, blocking, shift, all: bytes.all, scripts: bytes.scripts };
}

type Figures = Awaited<ReturnType<typeof measure>>;

export async function benchLoading(browser: Browser, site: Site, rounds: number) {
  const peer = await peerSite();
  const bare = await serveFolder(await bareSite(site.folder, ourPaths));
  const pages = [
    { name: 'Floor', url: (await serveFolder(await floorSite())).url },
    { name: `Docusaurus ${peer.version}`, url: (await serveFolder(peer.folder)).url },
    ...ourPaths.flatMap((path) => [
      { name: `${path}, bare text`, url: bare.url + path },
      { name: path, url: site.url + path },
    ]),
  ];
  const runs = pages.map((): Figures[] => []);
  for (let round = 1; round <= rounds; round++) {
    console.log(`Loading each page, round ${round} of ${rounds}`);
    for (const [at, { url }] of pages.entries()) runs[at]?.push(await measure(browser, url));
  }

  const of = (at: number, figure: keyof Figures) =>
    median((runs[at] ?? []).map((run) => run[figure]));
  printTable(
    [
      'Page',
      'Largest paint',
      '× floor',
      '× bare text',
      'Blocking',
      '× Docusaurus',
      'Shift',
      'All bytes',
      'Scripts',
    ],
    pages.map(({ name }, at) => [
      name,
      ms(of(at, 'largestPaint')),
      (of(at, 'largestPaint') / of(0, 'largestPaint')).toFixed(2),
      // Each of our pages follows its own text.
      ourPaths.includes(name)
        ? (of(at, 'largestPaint') / of(at - 1, 'largestPaint')).toFixed(2)
        : '',
      ms(of(at, 'blocking')),
      (of(at, 'blocking') / of(1, 'blocking')).toFixed(2),
      of(at, 'shift').toFixed(4),
      kB(of(at, 'all')),
      kB(of(at, 'scripts')),
    ]),
  );
}
