import type { Browser } from 'playwright-core';
import { median, ms, printTable } from './report.ts';
import { slowPhone, timeTap, timingsOf } from './slow-phone.ts';

const secondQuestion = '[data-widget="accordion"] > :nth-child(2) button';
const lastTab = '[role="tab"]:last-child';

type Tap = { name: string; on: string; control: string; result: string; leadsTo?: string };

const linkTo = (leadsTo: string): Tap => ({
  name: `A link from / to ${leadsTo}`,
  on: '/',
  control: `main a[href="${leadsTo}"]`,
  result: `html:has(link[rel="canonical"][href$="${leadsTo}"]) h1`,
  leadsTo,
});

const taps: Tap[] = [
  {
    name: 'The language list, which runs no script',
    on: '/',
    control: '[data-widget="languages"] summary',
    result: '[data-widget="languages"][open]',
  },
  {
    name: 'The menu',
    on: '/',
    control: '[data-widget="mobile-menu-button"]',
    result: '[role="dialog"]',
  },
  {
    name: 'An accordion',
    on: '/pentest',
    control: secondQuestion,
    result: `${secondQuestion}[aria-expanded="true"]`,
  },
  { name: 'A tab', on: '/training', control: lastTab, result: `${lastTab}[aria-selected="true"]` },
  linkTo('/pentest'),
  linkTo('/training'),
];

async function coldLoad(browser: Browser, url: string) {
  const { page, close } = await slowPhone(browser, url);
  const { largestPaint } = await timingsOf(page);
  await close();
  return largestPaint;
}

/** Each is the first tap of a visit of its own. */
async function measure(browser: Browser, site: string, { on, control, result, leadsTo }: Tap) {
  const { page, close } = await slowPhone(browser, site + on);
  const time = await timeTap(page, control, result);
  await close();
  return { time, cold: leadsTo ? await coldLoad(browser, site + leadsTo) : NaN };
}

export async function benchTaps(browser: Browser, site: string, rounds: number) {
  const runs = taps.map((): Awaited<ReturnType<typeof measure>>[] => []);
  for (let round = 1; round <= rounds; round++) {
    console.log(`Tapping, round ${round} of ${rounds}`);
    for (const [at, tap] of taps.entries()) runs[at]?.push(await measure(browser, site, tap));
  }
  printTable(
    ['First tap on', 'Until it paints', '× a cold load'],
    taps.map(({ name, leadsTo }, at) => {
      const of = (figure: 'time' | 'cold') => median((runs[at] ?? []).map((run) => run[figure]));
      return [name, ms(of('time')), leadsTo ? (of('time') / of('cold')).toFixed(2) : ''];
    }),
  );
}
