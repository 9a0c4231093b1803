import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import { afterFile } from './clean-up.ts';

/**
 * A connection to a site that counts its bytes, and can be cut or led to another deployment.
 * Unlike the browser's own tools, it also carries what a service worker asks for.
 * `pageCaching` is the host's `Cache-Control` for whatever has no hash in its name.
 */
export async function lineTo(site: { url: string }, pageCaching = 'no-cache') {
  let target = new URL(site.url);
  let state: 'up' | 'cut' | 'hanging' = 'up';
  let traffic = { bytes: 0, paths: [] as string[] };
  let lastUse = 0;
  const sockets = new Set<Socket>();

  const server = createServer((browser) => {
    sockets.add(browser.on('error', () => undefined));
    if (state === 'cut') browser.destroy();
    if (state !== 'up') return;
    const host = connect(Number(target.port), target.hostname).on('error', () => browser.destroy());
    browser.on('close', () => host.destroy());
    browser.on('data', (request) => {
      traffic.paths.push(...(/^(?:GET|HEAD|POST) (\S+)/.exec(String(request))?.slice(1) ?? []));
      lastUse = Date.now();
    });
    host.on('data', (bytes) => {
      traffic.bytes += bytes.length;
      lastUse = Date.now();
      const sent = bytes.toString('latin1').replace(/(?<=^Cache-Control: )no-cache/m, pageCaching);
      browser.write(sent, 'latin1');
    });
    browser.pipe(host).on('end', () => browser.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function become(next: typeof state) {
    state = next;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  afterFile(() => {
    become('cut');
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  return {
    url: site.url.replace(`:${target.port}`, `:${port}`),
    cut: () => become('cut'),
    hang: () => become('hanging'),
    connect(to = site) {
      target = new URL(to.url);
      become('up');
    },
    /** Waits until it is quiet, and gives what the host has sent since the last call, headers included. */
    async take(quietMs = 500) {
      lastUse = Date.now();
      while (Date.now() - lastUse < quietMs) await wait(50);
      const taken = traffic;
      traffic = { bytes: 0, paths: [] };
      return taken;
    },
  };
}
