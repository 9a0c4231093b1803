import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { Browser, BrowserContext } from 'playwright-core';
import { providerOrigin, sendFormPath } from '#schema/email-provider.ts';
import type { Access } from './access.ts';

export type NetworkGuard = {
  newContext(): Promise<BrowserContext>;
  /** The other origins that were asked for something. */
  blocked: Set<string>;
  /** The requests to the site itself that would have sent it something, as in `POST /api`. */
  refused: Set<string>;
  close(): void;
};

/** The guard answers this URL of the site itself. */
export const blankPath = '/.afara-audit-blank';

/** Takes the place of another site's page. Tab would pass by a frame that failed to load. */
const standIn = '<!DOCTYPE html><title>Stand-in</title><button>Not loaded by the audit</button>';

/**
 * Keeps the browser on one origin, and from sending anything. Sockets pass by any interception,
 * so every other origin is also given a proxy that hangs up.
 */
export async function startNetworkGuard(
  browser: Browser,
  root: URL,
  { headers }: Access,
): Promise<NetworkGuard> {
  const proxy = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const proxyPort = (proxy.address() as AddressInfo).port;
  const port = root.port || (root.protocol === 'https:' ? '443' : '80');
  const blocked = new Set<string>();
  const refused = new Set<string>();
  // A browser writes this header itself, from its cookies.
  const { cookie = '', ...added } = headers;

  // Playwright's own routes would turn off the browser's cache, and see no later hop of a redirect.
  const session = await browser.newBrowserCDPSession();
  session.on('Fetch.requestPaused', ({ requestId, request, resourceType }) => {
    const { origin, pathname } = new URL(request.url);
    const isSameOrigin = origin === root.origin;
    if (!isSameOrigin && origin !== providerOrigin) blocked.add(origin);
    const onlyReads = ['GET', 'HEAD'].includes(request.method);
    // The form's states answer or hold the e-mail call themselves.
    const isMail = pathname.endsWith(sendFormPath);
    if (isSameOrigin && !onlyReads && !isMail) refused.add(`${request.method} ${pathname}`);
    const answer = (): Promise<unknown> => {
      if (isSameOrigin && onlyReads && pathname !== blankPath) {
        return session.send('Fetch.continueRequest', {
          requestId,
          headers: joined(request.headers, added),
        });
      }
      if (!onlyReads || resourceType !== 'Document') {
        return session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
      }
      const responseHeaders = [{ name: 'content-type', value: 'text/html' }];
      return session.send('Fetch.fulfillRequest', {
        requestId,
        responseCode: 200,
        responseHeaders,
        body: btoa(standIn),
      });
    };
    // Its page may have closed meanwhile.
    answer().catch(() => undefined);
  });
  await session.send('Fetch.enable');

  const cookies = [...cookie.matchAll(/([^=;\s]+)=([^;]*)/g)].map(([, name = '', value = '']) => ({
    name,
    value,
    url: root.origin,
  }));
  return {
    blocked,
    refused,
    async newContext(): Promise<BrowserContext> {
      const context = await browser.newContext({
        serviceWorkers: 'block',
        acceptDownloads: false,
        proxy: {
          server: `http://127.0.0.1:${proxyPort}`,
          bypass: `<-loopback>,${root.protocol}//${root.hostname}:${port}`,
        },
      });
      await context.addCookies(cookies);
      return context;
    },
    close: () => void proxy.close(),
  };
}

function joined(
  own: Access['headers'],
  added: Access['headers'],
): { name: string; value: string }[] {
  const kept = Object.entries(own).filter(([name]) => !Object.hasOwn(added, name.toLowerCase()));
  return [...kept, ...Object.entries(added)].map(([name, value]) => ({ name, value }));
}
