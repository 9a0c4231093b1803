import { afterEach, describe, expect, test, vi } from 'vitest';
import { baselineSchema, type Waiver } from '#audit/gate/files.ts';
import { applyGate } from '#audit/gate/gate.ts';
import { statusOf, type Report } from '#audit/report/report.ts';
import { reportOf, waiver, type Planted } from '#tests/fixtures/audit/reports.ts';

function judge(report: Report, past?: object, waivers?: Waiver[]) {
  const judged = applyGate(report, { baseline: past && baselineSchema.parse(past), waivers });
  const selectors = (groups: { entries: { selector: string }[] }[] = []) =>
    groups.flatMap(({ entries }) => entries.map(({ selector }) => selector));
  return {
    outcome: judged.outcome,
    statuses: judged.violations.flatMap(({ entries }) => entries.map(statusOf)),
    fixed: selectors(judged.baseline?.fixed),
    notChecked: selectors(judged.baseline?.notChecked),
    waivers: judged.waivers?.map(({ status }) => status),
  };
}

const pale: Planted = { id: 'pale', on: ['/', '/a'] };

describe('a baseline', () => {
  test('sorts violations into new, unchanged and fixed, and only a new one fails', () => {
    const baseline = reportOf([pale, { id: 'gone' }]);
    expect(judge(reportOf([pale, { id: 'young' }]), baseline)).toMatchObject({
      outcome: 'findings',
      statuses: ['unchanged', 'new'],
      fixed: ['#gone'],
    });
    expect(judge(reportOf([pale, { id: 'hint', kind: 'advice' }]), baseline).outcome).toBe('clean');
    expect(judge(reportOf([pale], { down: ['/b/1'] }), baseline).outcome).toBe('incomplete');
  });

  test('makes a violation new once it spreads to a page that was seen without it', () => {
    const spread = reportOf([{ ...pale, on: ['/', '/a', '/b/1'] }]);
    const { violations, outcome } = applyGate(spread, { baseline: reportOf([pale]) });
    expect(violations[0]?.entries).toMatchObject([{ status: 'new', spreadTo: ['/b/1'] }]);
    expect(outcome).toBe('findings');
    for (const unseen of [{ paths: ['/', '/a'] }, { down: ['/b/1'] }]) {
      expect(judge(spread, reportOf([pale], unseen)).statuses).toEqual(['unchanged']);
    }
  });

  test('makes a violation new once it spreads to a width that was seen without it', () => {
    const narrow = { ...pale, onlyAt: 320 };
    expect(judge(reportOf([pale]), reportOf([narrow])).statuses).toEqual(['new']);
    const unseen = reportOf([narrow], { width: ['320'] });
    expect(judge(reportOf([pale]), unseen).statuses).toEqual(['unchanged']);
  });

  test.each([{ page: ['/a'] }, { width: ['1280'] }, { shard: '1/2' }, { down: ['/a'] }])(
    'claims no fix from a run that did not look everywhere: %j',
    (options) => {
      const { fixed, notChecked } = judge(reportOf([], options), reportOf([pale]));
      expect({ fixed, notChecked }).toEqual({ fixed: [], notChecked: ['#pale'] });
    },
  );

  test('lets a brief visit vouch for axe, but not for the Tab walk', () => {
    const planted = [{ id: 'pale' }, { id: 'trap', rule: 'keyboard-trap' }];
    const baseline = reportOf(
      planted.map((each) => ({ ...each, on: ['/b/1'] })),
      { isOwn: true, page: ['/b/1'], width: ['1280'] },
    );
    const { fixed, notChecked } = judge(reportOf([], { isOwn: true }), baseline);
    expect({ fixed, notChecked }).toEqual({ fixed: ['#pale'], notChecked: ['#trap'] });
  });

  test('sees a reflow fixed by a wide visit, which checks it at 320 px', () => {
    const wide = { width: ['1280'] };
    const baseline = reportOf([{ id: 'table', rule: 'reflow' }], wide);
    expect(judge(reportOf([], wide), baseline).fixed).toEqual(['#table']);
  });

  test('claims no fix for an element that axe can no longer decide', () => {
    const { notChecked } = judge(reportOf([{ ...pale, kind: 'undecided' }]), reportOf([pale]));
    expect(notChecked).toEqual(['#pale']);
  });

  test('of release 1 is matched by rule, and by selector or HTML', () => {
    const past = reportOf([pale, { id: 'moved', html: '<i>' }, { id: 'gone' }]);
    const added = ['severity', 'advice', 'advisedRules', 'skipped', 'adapted', 'knownShell'];
    const released = JSON.parse(JSON.stringify(past), function (key, value) {
      return added.includes(key) || (key === 'id' && 'places' in this) ? undefined : value;
    });
    const now = reportOf([
      { ...pale, html: '<p class="restyled">' },
      { id: 'renamed', html: '<i>' },
      { id: 'other-rule', rule: 'label', html: '<i>' },
    ]);
    expect(judge(now, released)).toMatchObject({
      statuses: ['unchanged', 'unchanged', 'new'],
      fixed: ['#gone'],
    });
  });
});

describe('a waiver', () => {
  afterEach(() => void vi.useRealTimers());
  const waive = (...fields: Partial<Waiver>[]) =>
    judge(reportOf([pale]), undefined, fields.map(waiver));

  test('holds to the end of its last day in Lagos', () => {
    vi.setSystemTime('2027-03-31T23:59:59+01:00');
    const fields = { id: 'pale', expires: '2027-03-31' };
    expect(waive(fields)).toMatchObject({ outcome: 'clean', statuses: ['waived'] });
    vi.setSystemTime('2027-04-01T00:00:00+01:00');
    expect(waive(fields)).toMatchObject({ outcome: 'findings', waivers: ['expired'] });
  });

  test('that matches nothing is unused, and fails nothing', () => {
    expect(waive({ rule: 'color-contrast' }, { id: 'pale', selector: '#other' })).toMatchObject({
      outcome: 'clean',
      waivers: ['used', 'unused'],
    });
  });

  test('for one page does not excuse the others', () => {
    const rule = 'color-contrast';
    expect(waive({ rule, page: '/a' }).outcome).toBe('findings');
    expect(waive({ rule, page: '/a/' }, { rule, page: '/' }).outcome).toBe('clean');
  });

  test('need only cover the pages that a known violation has spread to', () => {
    const waivers = [waiver({ id: 'pale', page: '/a' })];
    expect(judge(reportOf([pale]), reportOf([{ id: 'pale' }]), waivers).outcome).toBe('clean');
  });
});
