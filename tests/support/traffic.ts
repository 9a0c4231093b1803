import type { Page } from 'playwright-core';

/** Counts the bytes that cross the network for a page. Only `all` includes the headers. */
export async function watchTraffic(page: Page) {
  const session = await page.context().newCDPSession(page);
  const open = new Map<string, { url: string; loaderId: string }>();
  const headerBytes = new Map<string, number>();
  let done: { url: string; bytes: number; body: number }[] = [];
  let lastChange = Date.now();

  const close = (requestId: string, bytes: number) => {
    const url = open.get(requestId)?.url;
    if (url?.startsWith('http'))
      done.push({ url, bytes, body: bytes - (headerBytes.get(requestId) ?? 0) });
    open.delete(requestId);
    lastChange = Date.now();
  };
  session.on('Network.requestWillBeSent', ({ requestId, request, loaderId }) =>
    open.set(requestId, { url: request.url, loaderId }),
  );
  // The browser never reports the end of a request whose document has gone.
  session.on('Page.frameNavigated', ({ frame }) => {
    if (frame.parentId) return;
    for (const [id, { loaderId }] of open) if (loaderId !== frame.loaderId) open.delete(id);
  });
  await session.send('Page.enable');
  session.on('Network.responseReceived', ({ requestId, response }) =>
    headerBytes.set(requestId, response.encodedDataLength),
  );
  session.on('Network.loadingFinished', (event) => close(event.requestId, event.encodedDataLength));
  session.on('Network.loadingFailed', ({ requestId }) => close(requestId, 0));
  await session.send('Network.enable');

  /** Waits until the network is quiet, and gives what has crossed it since the last call. */
  async function take(quietMs = 500) {
    lastChange = Date.now();
    while (open.size > 0 || Date.now() - lastChange < quietMs) await page.waitForTimeout(50);
    const requests = done;
    done = [];
    const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);
    return {
      requests,
      all: sum(requests.map(({ bytes }) => bytes)),
      bodies: sum(requests.map(({ body }) => body)),
      scripts: sum(requests.filter(({ url }) => url.endsWith('.js')).map(({ body }) => body)),
    };
  }
  return { session, take };
}
