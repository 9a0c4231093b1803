import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { afterFile } from '../../support/clean-up.ts';

async function listen() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: (server.address() as AddressInfo).port };
}

export async function freePort() {
  const { server, port } = await listen();
  await once(server.close(), 'close');
  return port;
}

/** The port of a proxy that hangs up on every request, until the test file ends. */
export async function deadEndProxy() {
  const { server, port } = await listen();
  afterFile(() => server.close());
  return port;
}
