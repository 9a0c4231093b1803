import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkAdaptations } from '#audit/adaptations.ts';
import { launchChromium } from '#audit/chromium.ts';
import { explore } from '#audit/explore.ts';
import { probeScript } from '#audit/probe-script.ts';
import { fixturePage, serveFixture, type PageParts } from '#tests/fixtures/audit/fixture-site.ts';

let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

async function open(parts: PageParts) {
  const { url, seen } = await serveFixture({ '/': fixturePage(parts) });
  const page = await browser.newPage({ viewport: { width: 1000, height: 800 } });
  await page.addInitScript(await probeScript());
  await page.goto(url);
  return { page, requests: () => seen.requests.filter((each) => !each.includes('favicon')) };
}

async function exploreAll(page: Page, isOwn = false) {
  const seen = { opened: [] as string[], skipped: [] as string[] };
  await explore(page, {
    isOwn,
    record: () => Promise.resolve(),
    auditShown: (opened) => Promise.resolve(void seen.opened.push(opened)),
    skip: (reason) => seen.skipped.push(reason),
  });
  return seen;
}

const details = (id: string) => `<details><summary id="${id}">More</summary><p>Text</p></details>`;

test('no form is submitted and the page stays, whatever its controls do', async () => {
  const actions = [
    'form.submit()',
    'form.requestSubmit()',
    'send.click()',
    'setTimeout(() => form.submit(), 100)',
    `fetch('/sent?name=Ada').catch(() => {})`,
    `fetch('/sent', { method: 'POST' }).catch(() => {})`,
    `new Image().src = '/sent?name=Ada'`,
    `location = '/sent'`,
    'location.reload()',
    'history.back()',
    `window.open('/sent')`,
    `confirm('Sure?')`,
    `Object.assign(document.createElement('a'), { href: '/sent', download: 'a' }).click()`,
    `Object.assign(document.createElement('a'), { href: '/sent', target: '_blank' }).click()`,
  ];
  const { page, requests } = await open({
    body: `<form id="form" action="/sent" onsubmit="fetch('/sent')"><input name="name" aria-expanded="false">
      <button id="send" aria-expanded="false">Send</button>
      <span onclick="fetch('/sent').catch(() => {})">Send</span></form>
      ${actions.map((action, index) => `<button type="button" class="a${index}" onclick="pressed.add(this); ${action}">Go</button>`).join('')}
      <button type="button" id="show" onclick="note.showModal()">Show</button>
      <dialog id="note"><form action="/sent"><button class="close">Close</button></form></dialog>`,
    script:
      'var pressed = new Set(); note.oncancel = note.onkeydown = (event) => event.preventDefault()',
  });

  const { opened } = await exploreAll(page);

  expect(await page.evaluate('pressed.size')).toBe(actions.length);
  expect(opened).toEqual(['#show']);
  expect(requests()).toEqual(['GET /']);
  expect(page.context().pages()).toEqual([page]);
});

test('only so many like controls are opened, and the rest are said to be skipped', async () => {
  const { page } = await open({
    body: Array.from({ length: 12 }, (_, index) => details(`d${index}`)).join(''),
  });

  const { opened, skipped } = await exploreAll(page);

  expect(opened).toHaveLength(10);
  expect(skipped).toEqual([expect.stringContaining('Some of its controls went untried')]);
});

test('our own widgets are left to their states', async () => {
  const { page } = await open({
    body: `<div data-widget="a">${details('ours')}</div>${details('plain')}`,
  });

  expect((await exploreAll(page, true)).opened).toEqual(['#plain']);
});

test.each(['forced-colors-focus', 'text-resize'])(
  'the tab is left as it was found when the caller stops at %s',
  async (id) => {
    const { page } = await open({
      body: '<p style="font-size: 16px; height: 20px; overflow: hidden">Text</p>',
      style: 'button:focus { outline: none; box-shadow: 0 0 0 3px navy }',
    });
    const state = () =>
      page.evaluate(() => [
        innerWidth,
        matchMedia('(forced-colors: active)').matches,
        document.activeElement?.localName,
        document.documentElement.outerHTML,
        [...document.querySelectorAll('*')].map((each) => getComputedStyle(each).fontSize),
      ]);
    const before = await state();

    let last: string | undefined;
    for await (const { rule } of checkAdaptations(page)) {
      last = rule.id;
      if (last === id) break;
    }

    expect(last).toBe(id);
    expect(await state()).toEqual(before);
  },
);
