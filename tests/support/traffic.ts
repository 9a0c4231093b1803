import type { Page } from 'playwright-core';

/** Counts the bytes that cross the line for a page, headers included. */
export async function watchTraffic(page: Page) {
  const session = await page.context().newCDPSession(page);
  const open = new Map<string, string>();
  let done: { url: string; bytes: number }[] = [];
  let lastChange = Date.now();

  const close = (requestId: string, bytes: number) => {
    const url = open.get(requestId);
    if (url?.startsWith('http')) done.push({ url, bytes });
    open.delete(requestId);
    lastChange = Date.now();
  };
  session.on('Network.requestWillBeSent', ({ requestId, request }) =>
    open.set(requestId, request.url),
  );
  session.on('Network.loadingFinished', (event) => close(event.requestId, event.encodedDataLength));
  session.on('Network.loadingFailed', ({ requestId }) => close(requestId, 0));
  await session.send('Network.enable');

  /** Waits until the line is quiet, and gives what has crossed it since the last call. */
  async function take(quietMs = 500) {
    lastChange = Date.now();
    while (open.size > 0 || Date.now() - lastChange < quietMs) await page.waitForTimeout(50);
    const requests = done;
    done = [];
    const sum = (list: typeof requests) => list.reduce((total, { bytes }) => total + bytes, 0);
    return {
      requests,
      all: sum(requests),
      scripts: sum(requests.filter(({ url }) => url.endsWith('.js'))),
    };
  }
  return { session, take };
}
