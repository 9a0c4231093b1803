import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { auditPage } from '#audit/audit-page.ts';
import { launchChromium } from '#audit/chromium.ts';
import { probeScript } from '#audit/probe-script.ts';
import { ownRules } from '#audit/rules.ts';
import { fixturePage, serveFixture, type PageParts } from '#tests/fixtures/audit/fixture-site.ts';
import { hiddenDefects, soundWidgets } from '#tests/fixtures/audit/planted-widgets.ts';
import { defects as plainDefects, soundPages } from '#tests/fixtures/audit/planted.ts';

const defects = [...plainDefects, ...hiddenDefects];

// The checks mostly wait for frames, so the tests run side by side. They pass their tabs on,
// since a new tab costs more than an audit of one of these pages.
const idleTabs: Page[] = [];
const answers: Record<string, string> = {};
let browser: Browser;
let url: string;

beforeAll(async () => {
  [browser, { url }] = await Promise.all([launchChromium(), serveFixture(answers)]);
});
afterAll(() => browser.close());

async function openTab() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(await probeScript());
  return page;
}

async function audit(parts: PageParts) {
  const path = `/${Object.keys(answers).length}`;
  answers[path] = fixturePage(parts);
  const page = idleTabs.pop() ?? (await openTab());
  await page.goto(url + path);
  const results = await auditPage(page, { themes: ['light', 'dark'], adapted: true });
  expect(await page.pageErrors()).toEqual([]);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  idleTabs.push(page);
  return results;
}

test.concurrent.each(defects)('%s fails %s, and nothing else', async (_, id, parts) => {
  const { violations } = await audit(parts);

  expect([...new Set(violations.map(({ rule }) => rule.id))]).toEqual([id]);
  expect(violations[0]?.selector).toBe('#planted');
});

test.concurrent.each([...soundPages, ...soundWidgets])('%s has no violation', async (_, parts) => {
  expect((await audit(parts)).violations).toEqual([]);
});

test.concurrent('text over a gradient is undecided, and no violation', async () => {
  const { violations, undecided } = await audit({
    body: '<p style="background: linear-gradient(#fff, #eee)">Over a gradient</p>',
  });

  expect(violations).toEqual([]);
  expect(undecided[0]?.rule.id).toBe('color-contrast');
});

test.concurrent('text that has scrolled under a sticky bar is judged all the same', async () => {
  const { violations, undecided } = await audit({
    body: `<div style="position: sticky; top: 0; height: 24px; background: #000"></div>
      <p id="planted" style="margin: 100vh 0; color: #bbb">Too faint</p>`,
    style: 'html { scroll-padding-top: 40px }',
    script: 'scrollTo(0, planted.offsetTop)',
  });

  expect(violations[0]).toMatchObject({ rule: { id: 'color-contrast' }, selector: '#planted' });
  expect(undecided).toEqual([]);
});

test.concurrent('a finding is placed in a form with fields named "id" and "children"', async () => {
  const { violations } = await audit({
    body: `<form id="booking"><input type="hidden" name="id"><input type="hidden" name="children">
      <a href="#gone">Terms</a></form>`,
  });

  expect(violations.map(({ selector }) => selector)).toEqual(['#booking > a']);
});

test('every check of our own has a planted defect', () => {
  expect(defects.map(([, id]) => id)).toEqual(expect.arrayContaining(Object.keys(ownRules)));
});
