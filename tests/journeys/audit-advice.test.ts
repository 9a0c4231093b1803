import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { adviceRules, axeAdvice } from '#audit/advice-rules.ts';
import { runAxe } from '#audit/axe.ts';
import { launchChromium } from '#audit/chromium.ts';
import { probeScript } from '#audit/probe-script.ts';
import { htmlReport } from '#audit/report/html.ts';
import { mistakes, type Sample } from '#tests/fixtures/audit/advice.ts';
import { fixturePage, serveFixture } from '#tests/fixtures/audit/fixture-site.ts';
import { reportOf } from '#tests/fixtures/audit/reports.ts';

const answers: Record<string, string> = {};
let browser: Browser;
let page: Page;
let url: string;

beforeAll(async () => {
  [browser, { url }] = await Promise.all([launchChromium(), serveFixture(answers)]);
  page = await browser.newPage();
  await page.addInitScript(await probeScript());
});
afterAll(() => browser.close());

/** Loading axe takes most of the time, so it is left out where its rules are not under test. */
async function advisedRules(sample: Sample, withAxe: boolean) {
  const path = `/${Object.keys(answers).length}`;
  answers[path] = fixturePage(typeof sample === 'string' ? { body: sample } : sample);
  await page.goto(url + path);
  const advice = [
    ...(withAxe ? (await runAxe(page)).advice : []),
    ...(await page.evaluate(() => afaraProbe.findAdvice())),
  ];
  return advice.map(({ rule }) => rule.id);
}

const cases = Object.entries(mistakes).flatMap(([id, samples]) =>
  samples.map(([name, planted, twin]) => ({ id, name, planted, twin })),
);

test.each(cases)('$id names $name, and not its twin', async ({ id, planted, twin }) => {
  const isAxe = axeAdvice.includes(id);

  // One of our rules may name the same mistake as axe's.
  const advised = await advisedRules(planted, isAxe);
  expect(advised.filter((each) => !isAxe || each === id)).toEqual([id]);
  expect(await advisedRules(twin, isAxe)).toEqual([]);
});

test('a report that is filtered for advice says what it hides, also after Back', async () => {
  const hints = ['one', 'two'].map((id) => ({ id, kind: 'advice' as const }));
  answers['/report'] = htmlReport(reportOf([{ id: 'pale' }, ...hints]));
  answers['/next'] = fixturePage();
  const shown = () =>
    page.locator('.all-hidden:visible, [data-rule] summary:visible').allInnerTexts();
  await page.goto(`${url}/report`);
  expect(await shown()).toEqual(['1 element', '2 elements']);

  await page.getByLabel('Status').selectOption('Advice');
  await page.goto(`${url}/next`);
  await page.goBack();
  await expect.poll(shown).toEqual(['The filter hides all of these.', '2 elements']);

  await page.getByRole('searchbox').fill('#two');
  expect(await shown()).toEqual(['The filter hides all of these.', '1 of 2 elements']);
});

test('every advice rule has a planted mistake and a clean twin', () => {
  expect(new Set(cases.map(({ id }) => id))).toEqual(
    new Set([...axeAdvice, ...Object.keys(adviceRules)]),
  );
});
