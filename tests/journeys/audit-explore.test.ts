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
  const seen = { opened: [] as string[], skipped: [] as string[], found: [] as string[] };
  await explore(page, {
    isOwn,
    async record(found) {
      for await (const { rule, selector } of found) seen.found.push(`${rule.id} ${selector}`);
    },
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

test('the page’s scripts may give their own meaning to the names of the window', async () => {
  const { page } = await open({
    body: `<button type="button" id="show">Show</button>
      <dialog id="note"><button type="button">OK</button></dialog>`,
    script: `const navigation = [];
      function close() { note.close() }
      show.onclick = () => note.showModal();
      note.onkeydown = (event) => { if (event.key === 'Escape') { event.preventDefault(); close() } }`,
  });

  expect(await exploreAll(page)).toEqual({ opened: ['#show'], skipped: [], found: [] });
});

test('a dialog that only its URL shows is closed, so that the rest is tried', async () => {
  const { page } = await open({
    body: `<a id="show" href="#note">Show</a><div id="note" role="dialog" aria-modal="true">Text</div>
      <button type="button" id="more" onclick="rest.hidden = !rest.hidden">More</button><p id="rest" hidden>Text</p>`,
    style: '#note:not(:target) { display: none }',
  });

  expect(await exploreAll(page)).toMatchObject({ opened: ['#show', '#more'], skipped: [] });
});

const hiddenText = '<p id="panel" hidden>Text</p>';
const toggle = 'panel.hidden = !panel.hidden';
const pointer = (words: string) => `<span id="it" style="cursor: pointer">${words}</span>`;
const layer = (inside: string, style = ''): PageParts => ({
  body: `<button type="button" id="show">Show</button>
    <div id="panel" hidden><div id="it" style="position: fixed; inset: 0; ${style}">${inside}</div></div>`,
  script: `show.onclick = () => { panel.hidden = false; panel.querySelector('[tabindex]').focus() };
    onkeydown = ({ key }) => { if (key === 'Escape') { panel.hidden = true; show.focus() } }`,
});
const filters = '<div id="note" role="dialog"><a href="/a" tabindex="0">Apply</a></div>';
const component = (inside: string): PageParts => ({
  body: `<x-buy id="it" onclick="${toggle}"><span style="cursor: pointer">Buy</span></x-buy>${hiddenText}`,
  script: inside && `it.attachShadow({ mode: 'open' }).innerHTML = '${inside}'`,
});
const checkbox = (attribute: string): PageParts => ({
  body: `<input type="checkbox" id="box" ${attribute}><label id="it" for="box" style="cursor: pointer">Menu</label>`,
});
const enlarged = (button: string): PageParts => ({
  body: `<p id="it" onclick="note.showModal()">Picture</p>${button}<dialog id="note">Large</dialog>`,
});
const pressed = (action: string): PageParts => ({
  body: '<button type="button" id="it">Copy</button>',
  script: `it.onpointerdown = () => ${action}`,
});
const shop = (action: string): PageParts => ({
  body: `<a id="it" href="/shop" aria-expanded="false">Shop</a>${hiddenText}`,
  script: `it.onclick = (event) => { event.preventDefault(); ${toggle}; ${action} }`,
});
const madeUp = (script: string): PageParts => ({
  body: '<span id="it" role="button" tabindex="0" onclick="void 0">Copy</span>',
  script,
});
const themeSwitch = (script: string) =>
  madeUp(`const flip = () => document.body.classList.toggle('dark'); it.onclick = flip; ${script}`);

const folded = (action: string): PageParts => ({
  body: `<button type="button" id="it" aria-expanded="false">Why?</button><p id="panel">Text</p>`,
  style: '#panel:not(.open) { max-height: 0; overflow: hidden }',
  script: `it.onclick = () => { const isOpen = panel.classList.toggle('open'); ${action} }`,
});
const removed = (action: string): PageParts => ({
  body: '<button type="button" id="it">Show</button>',
  script: `it.onclick = () => { it.insertAdjacentHTML('afterend', '<p id="note" role="dialog" tabindex="-1">Text</p>'); note.focus() };
    onkeydown = ({ key }) => { if (key === 'Escape') { note.remove(); ${action} } }`,
});
const jump = `<p id="it" onclick="location.hash = 'it'">Prices</p>`;

/** A sound page, what is found on a page much like it, and that page. */
const lookAlikes: [string, PageParts, string, PageParts][] = [
  [
    'a panel folded to no height',
    folded('it.ariaExpanded = isOpen'),
    'expanded-state #it',
    folded(''),
  ],
  [
    'a dialog that is removed as it closes',
    removed('it.focus()'),
    'dialog-returns-focus #it',
    removed(''),
  ],
  [
    'text that jumps where a link does',
    { body: `${jump}<a href="#it">Link</a>` },
    'keyboard-reach #it',
    { body: jump },
  ],
  [
    'a web component with a button inside',
    component('<button><slot></slot></button>'),
    'keyboard-reach #it',
    component(''),
  ],
  ['the label of a checkbox that is drawn', checkbox(''), 'keyboard-reach #it', checkbox('hidden')],
  [
    'a picture that opens what a later button opens',
    enlarged('<button type="button" onclick="note.showModal()">Enlarge</button>'),
    'keyboard-reach #it',
    enlarged(''),
  ],
  [
    'an icon that works the button beside it',
    {
      body: `<div onclick="ask.ariaExpanded = ask.ariaExpanded === 'false'"><button type="button" id="ask" aria-expanded="false">Why?</button>${pointer('+')}</div>`,
    },
    'keyboard-reach #it',
    {
      body: `<div onclick="this.classList.toggle('open')"><a href="/why">Why?</a>${pointer('+')}</div>`,
    },
  ],
  [
    'a page that notes the use of a mouse',
    { body: pointer('Text'), script: `onmousedown = () => document.body.classList.add('mouse')` },
    'keyboard-reach #it',
    { body: pointer('Text'), script: `onmousedown = () => it.classList.add('chosen')` },
  ],
  [
    'a theme switch whose keys the document hears',
    themeSwitch(`document.onkeydown = ({ key }) => key === 'Enter' && flip()`),
    'keyboard-operable #it',
    themeSwitch(''),
  ],
  [
    'a web component that holds more than an icon',
    component('<p><a href="/buy">Buy</a></p>'),
    'keyboard-reach #it',
    component('<svg width="16" height="16"></svg><slot></slot>'),
  ],
  [
    'a sign that the page is busy',
    layer('<p role="status" tabindex="-1">Loading</p>'),
    'dialog-role #it',
    layer('<p role="status"></p><a href="/a" tabindex="0">Apply</a>'),
  ],
  [
    'a popover on a layer that blurs nothing',
    layer(filters, 'backdrop-filter: none'),
    'dialog-holds-focus #note',
    layer(filters, 'backdrop-filter: blur(6px)'),
  ],
  [
    'a button that only looks pressed',
    pressed(`it.classList.add('down')`),
    'keyboard-operable #it',
    pressed(`it.ariaPressed = 'true'`),
  ],
  [
    'a strip that can be dragged',
    {
      body: '<p id="it">Logos</p>',
      script: `it.onmousedown = it.onmouseup = () => it.classList.toggle('held')`,
    },
    'keyboard-reach #it',
    { body: '<p id="it">Logos</p>', script: `it.onmousedown = () => it.classList.toggle('held')` },
  ],
  [
    'a button with a ripple',
    pressed(`it.append(document.createElement('span'))`),
    'keyboard-operable #it',
    pressed(`it.append('!')`),
  ],
  [
    'a made-up button whose keys the document hears',
    madeUp(`document.onkeydown = (event) => event.preventDefault()`),
    'keyboard-operable #it',
    madeUp(''),
  ],
  [
    'a link that draws another page',
    shop(`history.pushState(0, '', it.href)`),
    'expanded-state #it',
    shop(''),
  ],
  [
    'a menu on a layer over the page',
    layer('<p role="menu"><span role="menuitem" tabindex="-1">Profile</span></p>'),
    'dialog-role #it',
    layer('<p tabindex="-1">Profile</p>'),
  ],
  [
    'a popover on a clear layer',
    layer(filters),
    'dialog-holds-focus #note',
    layer(filters, 'background: #0008'),
  ],
];

test.concurrent.each(lookAlikes)('%s is sound', async (_, sound, found, planted) => {
  const { url } = await serveFixture({ '/': fixturePage(sound), '/planted': fixturePage(planted) });
  const page = await browser.newPage();
  await page.addInitScript(await probeScript());

  await page.goto(url);
  expect((await exploreAll(page)).found).toEqual([]);
  await page.goto(`${url}/planted`);
  expect((await exploreAll(page)).found).toContain(found);
  await page.close();
});

test('a clock is stopped, so that no tick passes for the answer to a click', async () => {
  const { page } = await open({
    body: pointer('Text'),
    script: `var isClicked = false;
      onclick = () => { isClicked = true; for (const due = Date.now() + 50; Date.now() < due;); };
      setInterval(() => isClicked && it.append('.'), 50)`,
  });

  expect((await exploreAll(page)).found).toEqual([]);
  expect(await page.evaluate('isClicked')).toBe(true);
});

test('a quick timer runs on, since the page’s widgets may wait for it', async () => {
  const { page } = await open({
    body: '<button type="button" id="show">Show</button><dialog id="note">Text</dialog>',
    script: `const steps = [];
      setInterval(() => steps.pop()?.());
      show.onclick = () => { steps.push(() => note.showModal()); for (const due = Date.now() + 9; Date.now() < due;); }`,
  });

  expect((await exploreAll(page)).opened).toEqual(['#show']);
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
