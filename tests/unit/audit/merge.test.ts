import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeReports } from '#audit/report/output.ts';
import { reportOf, waiver, type Planted, type RunOptions } from '#tests/fixtures/audit/reports.ts';
import { audit } from '#tests/fixtures/audit/run-audit.ts';
import { temporaryFolder } from '#tests/support/clean-up.ts';

const planted: Planted[] = [
  { id: 'pale', on: ['/a', '/b/1'], html: '<p>E\u0323\u0300 \uFFFD</p>' },
  { id: 'table', rule: 'reflow', on: ['/b/longer'] },
  { id: 'unsure', kind: 'undecided', on: ['/', '/a'] },
  { id: 'hint', kind: 'advice' },
];

beforeEach(() => void vi.setSystemTime('2027-01-04T09:00Z'));
afterEach(() => void vi.useRealTimers());

async function written(options: RunOptions = {}, out = temporaryFolder()) {
  mkdirSync(out, { recursive: true });
  await writeReports(reportOf(planted, options), { out });
  return out;
}

const shards = (options: RunOptions = {}) =>
  Promise.all(['2/2', '1/2'].map((shard) => written({ ...options, shard })));

function file(content: string | object) {
  const path = join(temporaryFolder(), 'given.json');
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

test.each([
  [{}, 1],
  [{ isOwn: true, all: true }, 1],
  [{ down: ['/', '/b/longer'] }, 2],
])('merged shards give the reports of one run, pictures too: %j', async (options, code) => {
  const whole = await written(options);
  const merged = await audit(['--merge', ...(await shards(options))]);
  for (const name of ['report.json', 'report.html', 'report.csv', 'report.sarif', 'junit.xml']) {
    expect(merged.read(name), name).toBe(readFileSync(join(whole, name), 'utf8'));
  }
  expect(merged.read('report.html')).toContain(`base64,${btoa('pale')}`);
  expect(merged.code).toBe(code);
});

test('a folder of shards that lacks one is incomplete', async () => {
  const folder = temporaryFolder();
  for (const number of [1, 3]) await written({ shard: `${number}/3` }, join(folder, `${number}`));
  const { code, stdout } = await audit(['--merge', folder]);
  expect(stdout).toContain('Not reached: Shard 2/3. Its report is missing.');
  expect(code).toBe(2);
});

test('a merge takes a baseline and waivers', async () => {
  const baseline = file(reportOf(planted.slice(0, 1)));
  const waivers = file({ waivers: [waiver({ id: 'table' })] });
  const gate = ['--baseline', baseline, '--waivers', waivers];
  const { code, stdout } = await audit(['--merge', ...(await shards()), ...gate]);
  expect(stdout).toContain('0 new, 1 unchanged, 0 fixed, 0 not checked, 1 waived.');
  expect(code).toBe(0);
});

test.each([
  [{ shard: '1/2' }, /both shard 1\/2/],
  [{ shard: '2/3' }, /different numbers of shards/],
  [{ shard: '2/2', all: true }, /different options/],
  [{ shard: '2/2', paths: ['/', '/a'] }, /different lists of pages/],
  [{}, /not the report of a shard/],
])('shard 1/2 is not merged with %j', async (options, message) => {
  const { code, stderr } = await audit([
    '--merge',
    await written({ shard: '1/2' }),
    await written(options),
  ]);
  expect(stderr).toMatch(message);
  expect(code).toBe(2);
});

test('a merge refuses the options of an audit', async () => {
  const { code } = await audit(['--merge', ...(await shards()), '--all']);
  expect(code).toBe(2);
});

test.each([
  ['--baseline', '{ "formatVersion": 1,', /not valid JSON[^]*Fix:/],
  ['--baseline', { waivers: [] }, /not a report[^]*Fix: Name the report\.json/],
  ['--baseline', { ...reportOf([]), visits: undefined }, /"visits" is missing/],
  ['--waivers', [], /Fix: Start it with \{/],
  ['--waivers', { waivers: [waiver({})] }, /Fix: Give it the "id"/],
  ['--waivers', { waivers: [waiver({ id: 'a', reason: ' ' })] }, /reason[^]*not leave it empty/],
  ['--waivers', { waivers: [waiver({ id: 'a', expires: '2027-02-30' })] }, /year-month-day/],
])('%s refuses bad file %# at once, with the fix', async (flag, content, message) => {
  const out = await written();
  const { code, stderr } = await audit(['--url', 'unread', flag, file(content)], out);
  expect(stderr).toMatch(message);
  expect(existsSync(join(out, 'report.html'))).toBe(true);
  expect(code).toBe(2);
});

test('a run refuses to replace its own baseline, since a second try would then pass', async () => {
  const out = await written();
  const path = join(out, 'report.json');
  const before = readFileSync(path, 'utf8');
  const { code, stderr, read } = await audit(['--url', 'unread', '--baseline', path], out);
  expect(stderr).toContain('Copy that elsewhere first');
  expect([code, read('report.json')]).toEqual([2, before]);
});
