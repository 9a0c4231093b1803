import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { auditPage } from '#audit/audit-page.ts';
import { criteria } from '#audit/report/criteria.ts';
import { themes } from '#audit/rules.ts';
import { callAfara } from '#tests/support/call.ts';
import { temporaryFolder } from '#tests/support/clean-up.ts';
import type { Json } from '#tests/support/project.ts';
import { closeTab, openTab } from '#tests/support/tabs.ts';

const visit = { address: '/', language: 'en', brief: false };

/** Only fields that release 1 wrote. */
const cleanRun = {
  formatVersion: 1,
  tool: { name: 'afara a11y', version: '1.0.0', axeVersion: '4.14.0' },
  site: 'https://staging.example.com/',
  startedAt: '2025-03-02T10:00:00.000Z',
  scope: 'Every page.',
  outcome: 'clean',
  visits: [visit, { ...visit, address: '/blog/one', brief: true }],
  violations: [],
  undecided: [],
  unreached: [],
  deadEnds: [],
};

const faintText = (more = {}) => [
  {
    rule: { title: 'Text must stand out', criteria: ['1.4.3'] },
    entries: [{ places: [{ address: '/contact' }], ...more }],
  },
];

const about = { product: { name: 'Example site' }, contact: { email: 'qa@example.com' } };

const checked = (outcome: string, more = {}) => ({
  criterion: '1.4.3',
  outcome,
  note: 'Seen.',
  who: 'Tester A',
  when: '2025-03-01',
  ...more,
});

async function conform(results: object[], run = {}, more = {}) {
  const folder = temporaryFolder();
  const [manual, report] = [join(folder, 'manual.json'), join(folder, 'report.json')];
  writeFileSync(manual, JSON.stringify({ ...about, results, ...more }, null, 2));
  writeFileSync(report, JSON.stringify({ ...cleanRun, ...run }));
  const printed = await callAfara([
    'conformance',
    `--results=${manual}`,
    `--report=${report}`,
    `--out=${folder}`,
  ]);
  const read = (name: string) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '';
  // Like OpenACR's own reader, YAML 1.1 takes an unquoted date for a timestamp.
  const acr: Json = parse(read('openacr.yaml'), { version: '1.1' });
  const contrast = acr?.chapters.success_criteria_level_aa.criteria.find(
    ({ num }: Json) => num === '1.4.3',
  ).components[0].adherence;
  return { ...printed, acr, contrast, html: read('conformance.html') };
}

test('--init writes every criterion with no result, and never replaces a file', async () => {
  const file = join(temporaryFolder(), 'qa/manual.json');
  const init = () => callAfara(['conformance', '--init', '--results', file]);
  expect((await init()).code).toBe(0);
  const blank: Json = JSON.parse(readFileSync(file, 'utf8'));
  expect(blank.results.map(({ steps }: Json) => steps)).toEqual(criteria.map(({ steps }) => steps));
  expect((await conform(blank.results)).stdout).toContain('55  Not evaluated');

  const unnamed = await conform([], {}, blank);
  expect(unnamed.stderr).toContain('Write the name of the site.');
  expect(unnamed.stderr).toContain('2 errors to fix');

  writeFileSync(file, 'mine');
  expect(await init()).toMatchObject({ code: 2, stderr: expect.stringContaining('left as it is') });
  expect(readFileSync(file, 'utf8')).toBe('mine');
});

test("the OpenACR file has the catalogue's chapters and criteria, but for 4.1.1", async () => {
  // From catalog/2.5-edition-wcag-2.2-en.yaml in github.com/GSA/openacr.
  const catalogue = {
    success_criteria_level_a:
      '1.1.1 1.2.1 1.2.2 1.2.3 1.3.1 1.3.2 1.3.3 1.4.1 1.4.2 2.1.1 2.1.2 2.1.4 2.2.1 2.2.2 2.3.1 2.4.1 2.4.2 2.4.3 2.4.4 2.5.1 2.5.2 2.5.3 2.5.4 3.1.1 3.2.1 3.2.2 3.2.6 3.3.1 3.3.2 3.3.7 4.1.2',
    success_criteria_level_aa:
      '1.2.4 1.2.5 1.3.4 1.3.5 1.4.3 1.4.4 1.4.5 1.4.10 1.4.11 1.4.12 1.4.13 2.4.5 2.4.6 2.4.7 2.4.11 2.5.7 2.5.8 3.1.2 3.2.3 3.2.4 3.3.3 3.3.4 3.3.8 4.1.3',
  };
  const { acr } = await conform([]);
  expect(acr).toMatchObject({
    title: 'Example site Accessibility Conformance Report',
    product: about.product,
    author: about.contact,
    catalog: '2.5-edition-wcag-2.2-en',
    report_date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
  });
  const components = [{ name: 'web', adherence: { level: 'not-evaluated' } }];
  for (const [chapter, numbers] of Object.entries(catalogue)) {
    expect(acr.chapters[chapter].criteria).toMatchObject(
      numbers.split(' ').map((num) => ({ num, components })),
    );
  }
});

test.for([
  [[], 'not-evaluated', false],
  [[checked('not-evaluated')], 'not-evaluated', false],
  [[checked('supports')], 'partially-supports', true],
  [[checked('not-applicable')], 'partially-supports', true],
  [[checked('does-not-support')], 'does-not-support', false],
] as const)('with a waived violation, %j is %s', async ([results, level, isLowered]) => {
  const violations = faintText({ waiver: { reason: 'Known.', expires: '2099-01-01' } });
  const { code, contrast, stdout } = await conform([...results], { violations });
  expect([code, contrast.level]).toEqual([0, level]);
  expect(contrast.notes).toContain('Failed: Text must stand out (1 element, on /contact).');
  expect(stdout.includes('1.4.3 Contrast (Minimum): Lowered from')).toBe(isLowered);
});

test('what the audit could not decide is a remark, and lowers nothing', async () => {
  const { contrast } = await conform([checked('Supports')], { undecided: faintText() });
  expect(contrast.level).toBe('supports');
  expect(contrast.notes).toContain('Could not decide: Text must stand out');
});

test("a retest replaces the same person's result, and not a colleague's", async () => {
  const failed = checked('does-not-support', { when: '2025-02-01' });
  const retested = await conform([checked('supports'), failed]);
  expect(retested.contrast).toEqual({
    level: 'supports',
    notes: 'Tester A, 2025-03-01: Supports. Seen.',
  });
  for (const other of [{ who: 'Tester B' }, { who: 'Tester B', when: failed.when }]) {
    const { contrast, stdout } = await conform([failed, checked('supports', other)]);
    expect(contrast.level).toBe('does-not-support');
    expect(stdout).toContain('The results differ, so the worst counts');
  }
});

test.for([
  [{}, 'https://staging.example.com/ in Chromium on 2025-03-02: 2 visits to 2 pages'],
  [{}, 'No Tab walk or motion check. (/blog/one)'],
  [{}, 'did not list all that it skipped'],
  [{ skipped: [{ reason: 'Left out. --all adds it.', subjects: ['/fr'] }] }, 'Left out. (/fr)'],
  [{ outcome: 'incomplete', unreached: [{ subject: '/a' }] }, 'incomplete. It did not reach: /a'],
  [{ shard: { number: 1, total: 4 } }, 'incomplete: it is part 1 of 4'],
] as const)('of a run with %j, both files and the terminal say "%s"', async ([run, words]) => {
  const { acr, html, stdout } = await conform([], run);
  for (const text of [acr.notes + acr.evaluation_methods_used, html, stdout]) {
    expect(text).toContain(words);
  }
});

test.for([
  [{ criterion: '4.1.1' }, 10, 'WCAG 2.2 has no 4.1.1'],
  [{ outcome: 'pass' }, 11, 'Write one of: supports, partially-supports'],
  [{ outcome: '' }, 11, 'needs an outcome'],
  [{ outcome: 'does-not-support', note: ' ' }, 11, 'Say what fails'],
  [{ who: '' }, 13, 'the person who checked it'],
  [{ when: '' }, 14, 'year-month-day'],
  [{ when: '2025-02-30' }, 14, 'year-month-day'],
  [{ when: '2999-01-01' }, 14, 'has not come yet'],
  [{ nots: '' }, 15, 'Did you mean "note"'],
] as const)('%j is refused with its line and its fix', async ([mistake, line, fix]) => {
  const { code, stderr, html } = await conform([checked('supports', mistake)]);
  expect([code, html]).toEqual([1, '']);
  expect(stderr).toContain(`manual.json:${line} `);
  expect(stderr).toContain(fix);
  expect(stderr).not.toContain('take the field out');
  expect(stderr).toContain('1 error to fix');
});

test('a missing file, or one that is no report, is refused with what to do', async () => {
  const missing = await callAfara(['conformance', '--results', join(temporaryFolder(), 'no.json')]);
  expect(missing).toMatchObject({ code: 2, stderr: expect.stringContaining('with --init') });
  const wrong = await conform([], { violations: undefined });
  expect(wrong).toMatchObject({ code: 2, stderr: expect.stringContaining('npm run a11y') });
});

test('the HTML report passes the audit, and what people typed stays text', async () => {
  const note = '<img src=x onerror=alert(1)> & "no": #yes\n- two';
  const { html, contrast } = await conform(
    [
      checked('supports', { note }),
      checked('supports', { criterion: '1.1.1' }),
      checked('does-not-support', { criterion: '1.2.2', note: 'long'.repeat(50) }),
    ],
    { violations: faintText() },
    { product: { name: '</title><script>alert(1)</script>' } },
  );
  expect(contrast.notes).toContain(note);

  const tab = await openTab({ viewport: { width: 1280, height: 800 } });
  onTestFinished(() => closeTab(tab));
  const { page } = tab;
  await page.setContent(html);
  expect(await page.locator('img, script, link').count()).toBe(0);
  const row = page.getByRole('table', { name: /level AA$/ }).getByRole('row', { name: /^1\.4\.3/ });
  expect(await row.getByRole('cell').allInnerTexts()).toEqual([
    'Partially supports',
    expect.stringContaining(note),
  ]);
  for (const width of [1280, 320]) {
    await page.setViewportSize({ width, height: 800 });
    const found = await auditPage(page, { themes, source: html, adapted: width === 1280 });
    expect(found).toEqual({ violations: [], undecided: [], advice: [] });
  }
});
