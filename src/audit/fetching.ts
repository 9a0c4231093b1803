import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { isIP } from 'node:net';
import { connect, rootCertificates } from 'node:tls';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Agent, fetch, type RequestInit } from 'undici';
import type { Access } from './access.ts';

export type Fetched =
  | { outcome: 'found'; url: URL; type: string; text: string }
  /** `missing` is no page, or a way out of the site. `failed` is an error of the server. */
  | { outcome: 'missing' | 'failed'; reason: string };

export type Fetch = (url: URL) => Promise<Fetched>;

const mostRedirects = 10;
const timeout = 30_000;

const authorities = ({ ca }: Access): string[] | undefined =>
  ca === undefined ? undefined : [...rootCertificates, ca];

export function fetcherFor(access: Access): Fetch {
  const dispatcher = new Agent({ connect: { ca: authorities(access) } });
  return (url) => fetchWithin(url, { headers: access.headers, dispatcher });
}

/**
 * Chromium cannot be handed an authority. So Node checks the server's certificate against it, and
 * Chromium is told to trust that one certificate's key.
 */
export async function trustSwitches(
  { protocol, hostname, port }: URL,
  access: Access,
): Promise<string[]> {
  if (!access.ca || protocol !== 'https:') return [];
  const host = hostname.replace(/^\[|\]$/g, '');
  const servername = isIP(host) ? undefined : host;
  const socket = connect({ host, port: Number(port || 443), servername, ca: authorities(access) });
  try {
    await once(socket, 'secureConnect', { signal: AbortSignal.timeout(timeout) });
    const { publicKey } = new X509Certificate(socket.getPeerCertificate().raw);
    const hash = createHash('sha256').update(publicKey.export({ type: 'spki', format: 'der' }));
    return [`--ignore-certificate-errors-spki-list=${hash.digest('base64')}`];
  } catch (cause) {
    throw new Error(`${host} could not be reached with the authority of --ca: ${String(cause)}`, {
      cause,
    });
  } finally {
    socket.destroy();
  }
}

export function describeStatus(status: number): string {
  const hint = ' To sign in, set A11Y_USER and A11Y_PASSWORD, or give --header.';
  return `The server answered ${status}.${[401, 403].includes(status) ? hint : ''}`;
}

export const asksForPassword = (html: string): boolean =>
  /<input[^>]+type=["']?password/i.test(html);

export const sentToSignIn =
  'It redirects to a page that asks for a password. Give a valid cookie with --header.';

/** Fetches a URL, following redirects only while they stay on its origin. */
async function fetchWithin(start: URL, init: RequestInit): Promise<Fetched> {
  let url = start;
  try {
    for (let hop = 0; hop < mostRedirects; hop++) {
      const signal = AbortSignal.timeout(timeout);
      const response = await fetch(url, { ...init, redirect: 'manual', signal });
      const type = response.headers.get('content-type') ?? '';
      if (response.ok && (/html|xml/.test(type) || url.pathname.endsWith('.xml'))) {
        const text = legacyHookDecode(new Uint8Array(await response.arrayBuffer()));
        return { outcome: 'found', url, type, text };
      }
      await response.body?.cancel();
      if (response.ok) return { outcome: 'found', url, type, text: '' };
      const location = response.headers.get('location');
      if (!location) {
        const outcome = [404, 410].includes(response.status) ? 'missing' : 'failed';
        return { outcome, reason: describeStatus(response.status) };
      }
      url = new URL(location, url);
      if (url.origin !== start.origin) {
        return { outcome: 'missing', reason: `It redirects to another origin, ${url.origin}.` };
      }
    }
    return { outcome: 'failed', reason: 'It redirects without end.' };
  } catch (error) {
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    const message = cause instanceof Error ? cause.message : String(cause);
    const hint = /certificate/i.test(message)
      ? ' If a private authority signed it, give --ca.'
      : '';
    return { outcome: 'failed', reason: `There was no answer (${message}).${hint}` };
  }
}
