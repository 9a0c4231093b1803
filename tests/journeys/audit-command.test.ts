import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { auditPage } from '#audit/audit-page.ts';
import { applyGate } from '#audit/gate/gate.ts';
import { htmlReport } from '#audit/report/html.ts';
import { themes } from '#audit/rules.ts';
import { states } from '#audit/states/states.ts';
import { fixturePage, serveFixture, sitemap } from '#tests/fixtures/audit/fixture-site.ts';
import releasedFields from '#tests/fixtures/audit/release-1-fields.json' with { type: 'json' };
import {
  jsonFields,
  reportFields,
  serveTroubledSite,
} from '#tests/fixtures/audit/report-fields.ts';
import { reportOf, waiver } from '#tests/fixtures/audit/reports.ts';
import { audit, signals } from '#tests/fixtures/audit/run-audit.ts';
import { expectCleanAudit } from '#tests/support/accessibility.ts';
import { temporaryFolder } from '#tests/support/clean-up.ts';
import { afara, launch } from '#tests/support/command.ts';
import { sharedSite } from '#tests/support/site.ts';
import { visit, type VisitOptions } from '#tests/support/visit.ts';

describe('a staging copy with a defect, whose sitemap names production', () => {
  let production: Awaited<ReturnType<typeof serveFixture>>;
  let staging: typeof production;
  let run: Awaited<ReturnType<typeof audit>>;

  beforeAll(async () => {
    production = await serveFixture({});
    const away = { status: 302, headers: { location: `${production.url}/moved` } };
    staging = await serveFixture({
      '/': fixturePage({
        body: `<a href="/linked">Linked</a><a href="/away">Away</a><a href="${production.url}/">Live</a>
          <img alt="" src="${production.url}/direct.png"><img alt="" src="/away">`,
        script: 'fetch("/subscribe", { method: "POST" })',
      }),
      '/away': away,
      '/linked': fixturePage({ body: '<p style="background: linear-gradient(#fff, #eee)">Hm</p>' }),
      '/listed': fixturePage({ body: '<p id="pale" style="color: #bbb">Pale &lt;b&gt; &amp;</p>' }),
      '/sitemap.xml': sitemap(`${production.url}/`, `${production.url}/listed`),
    });
    run = await audit(['--url', staging.url, '--width', '1280']);
  });

  test('has its listed and its linked pages audited, and exits with 1', () => {
    const paths = new Set(run.report().visits.map(({ address }) => address));
    expect([...paths]).toEqual(['/', '/linked', '/listed']);
    expect(run.stdout).toContain('/listed (1280 px, light)  #pale');
    expect(run.code).toBe(1);
  });

  test('is never left, and is sent nothing', () => {
    expect(production.seen.connections).toBe(0);
    expect(staging.seen.requests.filter((request) => !request.startsWith('GET'))).toEqual([]);
  });

  test('gets an accessible report with the element, a picture, the criterion and the fix', async () => {
    const site = await serveFixture({ '/': run.read('report.html'), '/favicon.ico': '' });
    const page = await visit('/', { site, waitForHydration: false });
    await page.waitForLoadState();

    const violation = page.locator('section', { hasText: '#pale' });
    expect(await violation.textContent()).toMatch(/1\.4\.3 Contrast \(Minimum\)[^]*Fix:/);
    expect(await violation.textContent()).toContain('Pale &lt;b&gt; &amp;</p>');
    const picture = violation.getByRole('img');
    expect(await picture.evaluate((img: HTMLImageElement) => img.naturalWidth)).toBeGreaterThan(0);
    expect(await page.locator('.undecided').textContent()).toContain('/linked');
    expect(await page.getByRole('heading', { name: /^\d\.\d\.\d+ / }).count()).toBe(55);
    await page.getByText('A machine cannot declare conformance.').waitFor();
    await expectCleanAudit(page);
  });

  test('gets JUnit and SARIF in which the defect fails, and the undecided does not', async () => {
    const page = await visit('/', {
      site: await serveFixture({ '/': fixturePage(), '/favicon.ico': '' }),
    });
    const failed = await page.evaluate((xml) => {
      const tree = new DOMParser().parseFromString(xml, 'text/xml');
      const cases = tree.querySelectorAll('testcase:has(failure), parsererror');
      return [...cases].map((each) => each.getAttribute('name'));
    }, run.read('junit.xml'));
    expect(failed).toEqual(['/listed (1280 px, light)']);

    expect(JSON.parse(run.read('report.sarif')).runs[0].results).toMatchObject([
      { ruleId: 'color-contrast', kind: 'fail', level: 'error' },
      { ruleId: 'color-contrast', kind: 'review', level: 'none' },
    ]);
  });

  test('exits with 0 against its last report', async () => {
    const baseline = join(run.out, 'report.json');
    const options = ['--url', staging.url, '--width', '1280', '--baseline', baseline];
    const again = await audit(options);
    expect(again.stdout).toContain('0 new, 1 unchanged, 0 fixed');
    expect(again.code).toBe(0);
  });
});

describe('the HTML report of a run with a baseline and waivers', () => {
  const baseline = reportOf([{ id: 'old' }, { id: 'gone', rule: 'image-alt' }]);
  const found = reportOf([
    { id: 'old' },
    { id: 'fresh', rule: 'keyboard-trap', on: ['/a'] },
    { id: 'excused', rule: 'reflow' },
    { id: 'hint', rule: 'link-text', kind: 'advice' },
  ]);
  const waivers = [waiver({ id: 'excused' }), waiver({ id: 'other', expires: '2020-01-01' })];
  const html = htmlReport(applyGate(found, { baseline, waivers }));
  const open = async (options: VisitOptions = {}) =>
    visit('/', {
      site: await serveFixture({ '/': html, '/favicon.ico': '' }),
      waitForHydration: false,
      ...options,
    });

  test('is filtered by status, severity and text, and says how many it shows', async () => {
    const page = await open();
    const ids = () => page.locator('.id:visible').allTextContents();
    await page.getByLabel('Status').selectOption('New');
    expect(await ids()).toEqual(['fresh', 'hint']);
    await expect.poll(() => page.getByRole('status').textContent()).toBe('Showing 2 of 5.');
    await page.getByLabel('Status').selectOption('Any');
    await page.getByLabel('Severity').selectOption('Critical');
    expect(await ids()).toEqual(['fresh']);
    await page.getByLabel('Severity').selectOption('Any');
    await page.getByRole('searchbox').fill('REFLOW');
    expect(await ids()).toEqual(['excused']);

    await page.getByRole('table').getByRole('link', { name: 'keyboard-trap' }).click();
    expect(await ids()).toContain('fresh');
  });

  test('shows every violation without scripts, with a link to its page', async () => {
    const page = await open({ javaScriptEnabled: false });
    await page.waitForLoadState();
    expect(await page.locator('.id:visible').allTextContents()).toEqual([
      'fresh',
      'old',
      'excused',
    ]);
    expect(await page.getByRole('searchbox').count()).toBe(0);
    const link = page.getByRole('link', { name: '/a (1280 px, light)' });
    expect(await link.getAttribute('href')).toBe('https://example.org/site/a');
  });

  test('passes the audit at 320 px, with no advice', async () => {
    const page = await open({ width: 320 });
    await page.waitForLoadState();
    const { violations, advice } = await auditPage(page, { themes, adapted: true });
    expect([...violations, ...advice]).toEqual([]);
  });
});

test('a clean run of the sent form exits with 0, and sends no mail', async () => {
  // Two pages of the build are enough, and far quicker to find than all of them.
  const project = temporaryFolder();
  const site = join(project, 'dist');
  const isLeftOut = (file: string) =>
    /index\.html|sitemap|\.(br|gz)$/.test(file) && !/^(contact.)?index\.html$/.test(file);
  cpSync(sharedSite.folder, site, {
    recursive: true,
    filter: (file) => !isLeftOut(relative(sharedSite.folder, file)),
  });
  const only = '--page /contact --language en --state form-sending,form-sent --width 320'.split(
    ' ',
  );
  const { code, report, stdout, stderr } = await audit(['--site', site, ...only]);

  expect(code, stderr + stdout).toBe(0);
  expect(report().visits).toMatchObject(
    ['form-sending', 'form-sent'].map((state) => ({ address: '/contact', state, width: 320 })),
  );
  expect(stdout, 'The e-mail call is no part of the site that went unseen').not.toContain(
    'only GET',
  );
  expect(readdirSync(project), 'The inbox would be beside the build').toEqual(['dist']);
});

describe('a site whose server lacks one page of its sitemap, and fails on another', () => {
  let run: Awaited<ReturnType<typeof audit>>;

  beforeAll(async () => {
    const { url } = await serveTroubledSite();
    run = await audit(['--url', url, '--width', '1280']);
  });

  test('has both named, and exits with 2', () => {
    expect(run.stdout).toContain('Not reached: /gone. The server answered 404.');
    expect(run.stdout).toContain('Not reached: /once (1280 px, light). The server answered 503.');
    expect(run.code).toBe(2);
  });

  test('gets JSON, SARIF and JUnit with every field that release 1 wrote for it', () => {
    const today = reportFields(run.read);
    // Only a site of ours can lack a state, so this field's entries come from one.
    const { absentStates } = reportOf([], { isOwn: true, states });
    today['report.json'].push(...jsonFields({ absentStates }));
    for (const file of ['report.json', 'report.sarif', 'junit.xml'] as const) {
      expect(
        releasedFields[file].filter((field) => !today[file].includes(field)),
        file,
      ).toEqual([]);
    }
  });
});

test('a state that cannot be reached exits with 2, though the page is clean', async () => {
  const { url } = await serveFixture({ '/': fixturePage() });
  const only = '--state rest,mobile-menu --width 320'.split(' ');
  const { code, stdout, report } = await audit(['--url', url, ...only]);
  expect(stdout).toContain('Not reached: mobile-menu');
  expect(report().violations).toEqual([]);
  expect(code).toBe(2);
});

test('SIGINT and SIGTERM keep what was found, and exit with 2', async () => {
  const { url } = await serveFixture({
    '/': fixturePage({
      body: '<a href="/endless">On</a><p id="pale" style="color: #bbb">Pale</p>',
    }),
    '/endless': fixturePage({
      script: 'document.fonts.__defineGetter__("ready", () => new Promise(() => {}))',
    }),
  });
  const out = temporaryFolder();
  const options = ['a11y', '--url', url, '--width', '1280', '--out', out];
  const { child, printed, closed } = launch(process.execPath, [afara, ...options]);
  await expect.poll(() => printed.stderr, { timeout: 120_000 }).toContain('[1/2]');
  // Either would kill a process that did not handle it.
  for (const signal of signals) child.kill(signal);
  await closed;

  expect(JSON.parse(readFileSync(join(out, 'report.json'), 'utf8'))).toMatchObject({
    outcome: 'incomplete',
    visits: [{ address: '/', failedRules: ['color-contrast'] }],
    unreached: [{ subject: '1 of 2 visits', reason: 'The audit was stopped.' }],
  });
  expect(child.exitCode).toBe(2);
});

test('a URL with no page exits with 2, and leaves no old report to mislead', async () => {
  const out = temporaryFolder();
  writeFileSync(join(out, 'report.html'), 'No violations');
  const { url } = await serveFixture({});
  const { code, stderr } = await audit(['--url', url], out);
  expect(stderr).toContain('No page was found');
  expect(code).toBe(2);
  expect(existsSync(join(out, 'report.html'))).toBe(false);
});

test.each([
  [['--state', 'menu'], /no state "menu".*mobile-menu/],
  [['--width', '50'], /whole pixels/],
  [['--url', 'staging'], /not a URL/],
  [['--site', 'no-such-folder'], /not a build/],
])('%j is refused with the fix', async (options, message) => {
  const { code, stderr } = await audit(options);
  expect(stderr).toMatch(message);
  expect(code).toBe(2);
});
