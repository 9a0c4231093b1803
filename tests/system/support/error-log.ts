import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterFile } from '../../support/clean-up.ts';

const scriptPath = '/error-log.js';
const script = `
  window.errorLog = [];
  console.error = (...values) => errorLog.push(values.join(' '));
  addEventListener('error', ({ message, target }) => errorLog.push(message ?? target.outerHTML), true);
  addEventListener('unhandledrejection', ({ reason }) => errorLog.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => errorLog.push(event.violatedDirective));
`;

/**
 * WebDriver can neither read WebKit's console nor run a script ahead of a page's own. So this serves
 * the site again, with a first script that lists a page's errors in `errorLog`, and returns its URL.
 */
export async function withErrorLog(siteUrl: string) {
  const server = createServer((asked, answer) => {
    const { url, method } = asked;
    if (url === scriptPath)
      return void answer.setHeader('content-type', 'text/javascript').end(script);
    const headers = { ...asked.headers, 'accept-encoding': 'identity' };
    const passedOn = request(siteUrl, { path: url, method, headers }, async (found) => {
      delete found.headers['content-length'];
      answer.writeHead(found.statusCode!, found.headers);
      if (!found.headers['content-type']?.startsWith('text/html')) return void found.pipe(answer);
      answer.end((await text(found)).replace('<script', `<script src="${scriptPath}"></script>$&`));
    });
    asked.pipe(passedOn).on('error', () => answer.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterFile(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
