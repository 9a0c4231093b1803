import { expect, onTestFinished } from 'vitest';
import type { Driver, Key } from '../../support/any-browser.ts';
import { afterFile, temporaryFolder } from '../../support/clean-up.ts';
import { startDaemon, startDisplay } from '../../support/daemon.ts';
import { sharedSite } from '../../support/site.ts';
import { until } from '../../support/until.ts';
import { withErrorLog } from './error-log.ts';
import { deadEndProxy, freePort } from './ports.ts';

const keyCodes: Record<Key, string> = {
  Tab: '\uE004',
  Enter: '\uE006',
  Escape: '\uE00C',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** `send` takes a command of https://w3c.github.io/webdriver/. */
async function startWebKit() {
  afterFile(() => (session = undefined));
  const home = temporaryFolder();
  const env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: 'C.UTF-8',
    // With no graphics card, compositing only slows it down.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  env.DISPLAY = await startDisplay(env);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  await startDaemon(['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], {
    env,
    isReady: () => fetch(`${url}/status`).catch(() => false),
  });

  async function post(path: string, body: object) {
    const response = await fetch(url + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  const proxy = `127.0.0.1:${await deadEndProxy()}`;
  const alwaysMatch = {
    proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
  };
  const { sessionId } = await post('/session', { capabilities: { alwaysMatch } });
  const send = (command: string, body: object) => post(`/session/${sessionId}/${command}`, body);
  return { send, siteUrl: await withErrorLog(sharedSite.url) };
}

let session: ReturnType<typeof startWebKit> | undefined;

/** Opens a page of the shared site in WebKitGTK. Any error in the page fails the test. */
export async function visitInWebKit(path: string, { width = 1280 } = {}): Promise<Driver> {
  const { send, siteUrl } = await (session ??= startWebKit());
  const evaluate = (expression: string) =>
    send('execute/sync', { script: `return ${expression}`, args: [] });
  const act = (type: string, actions: object[]) =>
    send('actions', { actions: [{ type, id: type, actions }] });
  const type = (text: string) =>
    act(
      'key',
      Array.from(text).flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
    );

  onTestFinished(async () => {
    expect(await evaluate('errorLog'), `Errors in WebKit, on a visit to ${path}`).toEqual([]);
  });

  // Its toolbar keeps the window about 450 px wide at least.
  await send('window/rect', { width, height: 800 });
  await send('url', { url: siteUrl + path });
  await until(
    () => evaluate(`'hydrated' in document.documentElement.dataset`),
    () => `${path} was not hydrated.`,
  );
  return {
    evaluate,
    keyboard: { type, press: (key) => type(keyCodes[key]) },
    mouse: {
      click: (x, y) =>
        act('pointer', [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
    },
  };
}
