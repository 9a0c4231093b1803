import type { Browser } from 'playwright-core';
import { kB, median, ms, printTable } from './report.ts';
import { slowPhone, timeTap } from './slow-phone.ts';

const secondQuestion = '[data-widget="accordion"] > :nth-child(2) button';

async function measure(browser: Browser, site: string) {
  const { page, traffic, close } = await slowPhone(browser, `${site}/`);
  const menu = await timeTap(page, '[data-widget="mobile-menu-button"]', '[role="dialog"]');
  await page.keyboard.press('Escape');
  await traffic.take();
  const link = await timeTap(page, 'main a[href="/pentest"]', secondQuestion);
  const { bodies: linkBytes } = await traffic.take();
  const accordion = await timeTap(page, secondQuestion, `${secondQuestion}[aria-expanded="true"]`);
  await close();
  return { menu, link, linkBytes, accordion };
}

export async function benchTaps(browser: Browser, site: string, rounds: number) {
  console.log('Tapping');
  const runs: Awaited<ReturnType<typeof measure>>[] = [];
  for (let round = 0; round < rounds; round++) runs.push(await measure(browser, site));
  const of = (figure: keyof (typeof runs)[number]) => median(runs.map((run) => run[figure]));
  printTable(
    ['First tap on', 'Until it paints'],
    [
      ['The menu, fetching its code', ms(of('menu'))],
      ['An accordion', ms(of('accordion'))],
      [`A link, fetching ${kB(of('linkBytes'))}`, ms(of('link'))],
    ],
  );
}
