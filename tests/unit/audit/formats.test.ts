import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { applyGate } from '#audit/gate/gate.ts';
import { csvReport } from '#audit/report/csv.ts';
import { htmlReport } from '#audit/report/html.ts';
import { junitReport } from '#audit/report/junit.ts';
import type { Report } from '#audit/report/report.ts';
import { sarifReport } from '#audit/report/sarif.ts';
import { summaryOf } from '#audit/report/terminal.ts';
import { reportOf, waiver } from '#tests/fixtures/audit/reports.ts';

const wide = { width: ['1280'] };
const gated = applyGate(
  reportOf(
    [
      { id: 'known', on: ['/', '/a'] },
      { id: 'old', on: ['/b/1'] },
      { id: 'excused', rule: 'label', on: ['/b/longer'] },
      { id: 'unsure', kind: 'undecided' },
      { id: 'hint', rule: 'link-text', kind: 'advice' },
    ],
    wide,
  ),
  {
    baseline: reportOf([{ id: 'known' }, { id: 'old', on: ['/b/1'] }, { id: 'gone' }], wide),
    waivers: [waiver({ id: 'excused' }), waiver({ id: 'lapsed', expires: '2020-01-01' })],
  },
);

const failedCases = (report: Report) =>
  [...junitReport(report).matchAll(/name="([^"]*)" time="1"><failure/g)].map(([, name]) => name);
const rowsOf = (report: Report) =>
  parse<Record<string, string>>(csvReport(report), { bom: true, columns: true });

test.each([
  ['The terminal', (report: Report) => summaryOf(report).join('\n')],
  ['HTML', htmlReport],
  ['JUnit', junitReport],
  ['SARIF', sarifReport],
  ['CSV', csvReport],
])('%s tells what was skipped, what is waived and which waiver expired', (_, format) => {
  for (const text of ['It is not a web page.', '#excused', 'lapsed', 'expired']) {
    expect(format(gated)).toContain(text);
  }
  expect(format(reportOf([], { shard: '1/2' }))).toContain('Left to the other shards.');
});

test('JUnit fails just the visits that fail the run', () => {
  expect(failedCases(gated)).toEqual(['/a (1280 px, light)']);
  expect(junitReport(gated)).toContain('failures="1"');
  const report = reportOf([{ id: 'table', rule: 'reflow' }], wide);
  expect(failedCases(report)).toEqual(['/ (1280 px, light)']);
  expect(failedCases(applyGate(report, { baseline: report }))).toEqual([]);
});

test('JUnit skips a state that the site does not have', () => {
  expect(junitReport({ ...gated, absentStates: ['video-tab'] })).toMatch(
    /name="video-tab" time="0"><skipped message=/,
  );
});

test('SARIF has fingerprints, baseline states and suppressions, and no advice', () => {
  const result = (id: string, baselineState: string, suppressions: object[] = []) => ({
    partialFingerprints: { 'findingId/v1': id },
    baselineState,
    suppressions,
    properties: { severity: 'serious' },
  });
  const violations = [
    result('known', 'new'),
    result('old', 'unchanged'),
    result('excused', 'new', [{ kind: 'external', justification: waiver({}).reason }]),
  ];
  const results = (sarifViolationsOnly: boolean) =>
    JSON.parse(sarifReport(gated, { sarifViolationsOnly })).runs[0].results;
  expect(results(false)).toMatchObject([...violations, result('unsure', 'new')]);
  expect(results(true)).toMatchObject(violations);
});

test('the CSV has a row for each finding, with a link to its page', () => {
  expect(csvReport(gated)).toMatch(/^\uFEFFKind,.*\r\n/);
  expect(rowsOf(gated).filter(({ Finding }) => Finding)).toMatchObject([
    { Kind: 'violation', Finding: 'known', Status: 'new', Pages: '2' },
    { Finding: 'old', Status: 'unchanged', URL: 'https://example.org/site/b/1' },
    { Finding: 'excused', Status: 'waived', 'Waiver expires': '2999-12-31' },
    { Kind: 'undecided' },
    { Kind: 'advice' },
    { Finding: 'gone', Status: 'fixed' },
  ]);
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' \t=1', 'a;=1', 'a\n=1'])(
  "a page's %j does not become a formula",
  (html) => {
    const [row] = rowsOf(reportOf([{ id: 'cell', html }]));
    expect(row?.HTML).toContain('1');
    expect(row?.HTML).not.toMatch(/(^|[;\n])\s*[=+@-]/);
  },
);
