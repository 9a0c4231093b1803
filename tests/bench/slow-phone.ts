import type { Browser, Page } from 'playwright-core';
import { watchTraffic } from '../support/traffic.ts';

const bytesPerSecond = 1_600_000 / 8;

// A string, because the loader of this file would add its own helpers to a function.
const recorder = `
  window.seen = {};
  for (const type of ['paint', 'largest-contentful-paint', 'longtask', 'layout-shift']) {
    seen[type] = [];
    new PerformanceObserver((list) => seen[type].push(...list.getEntries().map((entry) => entry.toJSON())))
      .observe({ type, buffered: true });
  }`;

type Entry = { name: string; startTime: number; duration: number; value: number };

export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** A first visit on a cheap phone: cold cache, 150 ms round trips, 1.6 Mbit/s, a quarter of the CPU. */
export async function slowPhone(browser: Browser, url: string) {
  const context = await browser.newContext(phone);
  const page = await context.newPage();
  const traffic = await watchTraffic(page);
  await traffic.session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond / 2,
  });
  await traffic.session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(recorder);
  // A new window keeps the browser busy for a moment, which is no part of any page's cost.
  await page.waitForTimeout(700);
  await page.goto(url);
  return { page, traffic, bytes: await traffic.take(2500), close: () => context.close() };
}

export async function timingsOf(page: Page) {
  const seen = await page.evaluate<Record<string, Entry[]>>('window.seen');
  const firstPaint = seen.paint?.find(({ name }) => name === 'first-contentful-paint')?.startTime;
  const largestPaint = seen['largest-contentful-paint']?.at(-1)?.startTime;
  if (!firstPaint || !largestPaint) throw new Error(`${page.url()} never painted.`);
  const blocked = (seen.longtask ?? []).map(({ startTime, duration }) =>
    Math.max(0, startTime + duration - Math.max(startTime, firstPaint) - 50),
  );
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
  return {
    largestPaint,
    blocking: sum(blocked),
    shift: sum((seen['layout-shift'] ?? []).map(({ value }) => value)),
  };
}

/** From the finger going down until the frame after `result`, a selector, first matches. */
export async function timeTap(page: Page, control: string, result: string) {
  const target = page.locator(control).first();
  await target.scrollIntoViewIfNeeded();
  await page.waitForTimeout(1500);
  await page.evaluate(`void (window.tapped = new Promise((done) => {
    addEventListener('pointerdown', ({ timeStamp }) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(${JSON.stringify(result)})) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    }, { once: true, capture: true });
  }))`);
  await target.tap();
  return page.evaluate<number>('window.tapped');
}
