import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fixturePage } from '#tests/fixtures/audit/fixture-site.ts';
import { audit } from '#tests/fixtures/audit/run-audit.ts';
import { temporaryFolder } from '#tests/support/clean-up.ts';

test('a site whose certificate a private authority signed is audited only with that authority', async () => {
  const cwd = temporaryFolder();
  const issue = (name: string, more = '') => {
    const options = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${more}`;
    execFileSync('openssl', options.trim().split(' '), { cwd, stdio: 'pipe' });
    return join(cwd, `${name}.pem`);
  };
  const [ours, another] = [issue('ours'), issue('another')];
  const cert = issue('site', '-CA ours.pem -CAkey ours.key -addext subjectAltName=IP:127.0.0.1');
  const server = createServer(
    { cert: readFileSync(cert), key: readFileSync(join(cwd, 'site.key')) },
    (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(fixturePage()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const run = (...more: string[]) => audit(['--url', url, '--width', '1280', ...more]);

  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining('give --ca') });
  expect(await run('--ca', another)).toMatchObject({ code: 2 });
  expect(await run('--ca', ours)).toMatchObject({ code: 0 });
});
