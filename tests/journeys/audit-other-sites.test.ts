import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Report } from '#audit/report/report.ts';
import { fixturePage, serveFixture, sitemap } from '#tests/fixtures/audit/fixture-site.ts';
import { audit } from '#tests/fixtures/audit/run-audit.ts';

const pale = '<p class="pale" style="color: #bbb">Offer ends in 3 days</p>';
const nameless = '<button type="button" style="width: 44px; height: 44px"></button>';
const links = (...paths: string[]) => paths.map((path) => `<a href="${path}">${path}</a>`).join('');
const idsOf = ({ violations }: Report) =>
  violations.flatMap(({ entries }) => entries.map(({ id }) => id));

describe('a site that is not ours', () => {
  let report: Report;
  const failedOn = (path: string) =>
    report.visits.filter(({ address }) => address === path).flatMap((it) => it.failedRules);

  beforeAll(async () => {
    const { url } = await serveFixture({
      '/': fixturePage({
        body: links(
          '/odd',
          '/news/long',
          '/news/trap',
          '/item?id=1',
          '/item?id=2',
          '/list.pdf',
          '/old',
          '/logout',
        ),
      }),
      '/sitemap.xml': { status: 403 },
      '/old': { status: 301, headers: { location: '/odd' } },
      '/odd': fixturePage({ lang: 'not a language', body: nameless }),
      '/news/long': fixturePage({
        body: Array.from(
          { length: 11 },
          (_, at) => `<details><summary>Part ${at}</summary><p>Text</p></details>`,
        ).join(''),
      }),
      '/news/trap': fixturePage({
        body: '<button type="button" onkeydown="event.preventDefault()">Stay</button>',
      }),
      '/item?id=1': fixturePage({ body: `<div style="width: 600px">Too wide</div>${nameless}` }),
      '/item?id=2': fixturePage({ body: pale }),
      '/list.pdf': { status: 200, headers: { 'content-type': 'application/pdf' } },
    });
    report = (await audit(['--url', url, '--width', '768'])).report();
  });

  test('has a page with an invalid lang audited', () => {
    expect(failedOn('/odd')).toContain('html-lang-valid');
  });

  test('has every page of a folder walked', () => {
    expect(failedOn('/news/trap')).toEqual(['keyboard-trap']);
  });

  test('has each query string audited', () => {
    expect(failedOn('/item?id=2')).toEqual(['color-contrast']);
  });

  test('has each finding reported at the width where it was found', () => {
    const widthOf = (id: string) =>
      report.violations.find(({ rule }) => rule.id === id)?.entries[0]?.places[0]?.width;
    expect([widthOf('color-contrast'), widthOf('reflow')]).toEqual([768, 320]);
  });

  test('has an id for the nameless button of each page, so that a new one fails a gate', () => {
    expect(report.violations.find(({ rule }) => rule.id === 'button-name')?.entries).toHaveLength(
      2,
    );
  });

  test('is told what was skipped, and nothing of our widgets', () => {
    expect(report.skipped).toEqual(
      expect.arrayContaining([
        { reason: expect.stringContaining('not an HTML page'), subjects: ['/list.pdf'] },
        { reason: expect.stringContaining('redirects to another page'), subjects: ['/old'] },
        { reason: expect.stringContaining('end the session'), subjects: ['/logout'] },
        { reason: expect.stringContaining('went untried'), subjects: ['/news/long'] },
      ]),
    );
    expect([...report.absentStates, ...report.unreached]).toEqual([]);
  });
});

test('advice is listed for its visit, and leaves the exit code at 0', async () => {
  const { url } = await serveFixture({
    '/': fixturePage({ body: '<p><a href="/">Click here</a></p>' }),
  });
  const { code, report } = await audit(['--url', url, '--width', '1280']);
  expect(report().visits).toMatchObject([{ failedRules: [], advisedRules: ['link-vague'] }]);
  expect(code).toBe(0);
});

describe('a site that sends the audit to its sign-in page is not clean, and its form is never sent', () => {
  const field = '<label>Password <input type="password" name="p" onblur="form.submit()"></label>';
  const login = fixturePage({ body: `<form action="/sent">${field}<button>Go</button></form>` });
  const toLogin = { status: 302, headers: { location: '/login' } };
  let loads = 0;

  test.each([
    ['with a sitemap', { '/': toLogin, '/login': login, '/sitemap.xml': sitemap() }],
    ['without one', { '/': toLogin, '/login': login }],
    [
      'once its pages have been found',
      {
        get '/'() {
          return ++loads > 2 ? toLogin : fixturePage();
        },
        '/login': login,
      },
    ],
  ])('%s', async (_, answers) => {
    const { url, seen } = await serveFixture(answers);
    const { code, report } = await audit(['--url', url, '--width', '1280']);
    expect(report().unreached).toMatchObject([{ reason: expect.stringContaining('password') }]);
    expect(code).toBe(2);
    expect(seen.requests.join()).not.toContain('/sent');
  });
});

test('a sitemap in a folder is read, and what the audit cannot reach is listed', async () => {
  const named = (path: string) => `<sitemap><loc>https://example.org${path}</loc></sitemap>`;
  const { url } = await serveFixture({
    '/': fixturePage({
      script: `fetch('/graphql', { method: 'POST' }).catch(() => {});
        document.querySelector('main').insertAdjacentHTML('beforeend', '${links('/rates', '/offer')}')`,
    }),
    '/sitemap.xml': `<sitemapindex>${named('/maps/pages.xml')}${named('/lost.xml')}</sitemapindex>`,
    '/maps/pages.xml': sitemap('https://example.org/', 'https://example.org/offer'),
    '/offer': fixturePage(),
  });
  const { visits, skipped } = (await audit(['--url', url, '--width', '1280'])).report();
  expect(visits.map(({ address }) => address)).toEqual(['/', '/offer']);
  expect(skipped).toEqual(
    expect.arrayContaining([
      { reason: expect.stringContaining('other sitemap'), subjects: ['/lost.xml'] },
      { reason: expect.stringContaining('script draws the link'), subjects: ['/rates'] },
      { reason: expect.stringContaining('only GET and HEAD'), subjects: ['POST /graphql'] },
    ]),
  );
});

test('an element has one id when a widget changes its selector, and one program’s pictures each have their own', async () => {
  const { url } = await serveFixture({
    '/': fixturePage({
      body: `${links('/two')}<p style="color: #bbb">Faint</p><img src="/image?file=team.jpg">
        <button type="button" aria-expanded="false" aria-controls="more">More</button><div id="more"></div>`,
      script: `document.querySelector('[aria-controls]').onclick = ({ target }) => {
        const opens = target.ariaExpanded === 'false';
        target.ariaExpanded = opens;
        more.innerHTML = opens ? '<p>Clear</p>' : '';
      }`,
    }),
    '/two': fixturePage({ body: '<img src="/image?file=chart.png">' }),
  });
  const { violations } = (await audit(['--url', url, '--width', '1280'])).report();
  expect(violations.map(({ rule, entries }) => [rule.id, entries.length])).toEqual([
    ['color-contrast', 1],
    ['image-alt', 2],
  ]);
});

test('two runs differ only in their times, and a harmless change keeps the ids', async () => {
  const answers = {
    '/': fixturePage({ body: `${links('/two')}${pale}<img src="/cat.1a2b3c4d.png">` }),
    '/two': fixturePage({ body: pale }),
  };
  const { url } = await serveFixture(answers);
  const run = () => audit(['--url', url, '--width', '1280']);
  const timeless = (json: string) => json.replace(/"(seconds|startedAt)": .*/g, '');
  const [first, second] = [await run(), await run()];
  expect(timeless(second.read('report.json'))).toBe(timeless(first.read('report.json')));

  const moved = pale.replace('class="pale"', 'class="faint"').replace('3', '2');
  answers['/'] = fixturePage({
    body: `<p>New</p><div><img src="/cat.9f8e7d6c.png">${moved}</div>${links('/two')}`,
  });
  expect(idsOf(first.report())).toHaveLength(2);
  expect(idsOf((await run()).report())).toEqual(idsOf(first.report()));
});

describe('a protected site', () => {
  const [token, cookie, password] = ['t0ken-of-staging', 'c00kie-of-staging', 'pa55 word&more'];
  const basic = btoa(`qa:${password}`);

  async function serve() {
    const other = await serveFixture({});
    const site = await serveFixture(
      {
        '/': fixturePage({
          body: `<p style="color: #bbb">Signed in with ${token}</p><img src="/away" data-a="${cookie}">
            <a href="/away">Away</a><a href="/gone?key=${encodeURIComponent(password)}">Gone</a>`,
        }),
        '/away': { status: 302, headers: { location: other.url } },
      },
      (sent) =>
        sent['x-token'] === token &&
        sent.cookie === `session=${cookie}` &&
        sent.authorization === `Basic ${basic}`,
    );
    return { other, options: ['--url', site.url, '--width', '1280'] };
  }

  test('is audited, and its secrets reach no other origin, no report and no terminal', async () => {
    const { other, options } = await serve();
    vi.stubEnv('A11Y_USER', 'qa').stubEnv('A11Y_PASSWORD', password);
    onTestFinished(() => void vi.unstubAllEnvs());
    const headers = ['--header', `X-Token: ${token}`, '--header', `Cookie: session=${cookie}`];
    const run = await audit([...options, ...headers]);

    expect(run.report().visits[0]?.failedRules).toEqual(['color-contrast', 'image-alt']);
    expect(other.seen.connections).toBe(0);
    const written = [run.stdout, run.stderr, ...readdirSync(run.out).map(run.read)].join();
    for (const secret of [token, cookie, password, encodeURIComponent(password), basic]) {
      expect(written).not.toContain(secret);
    }
    expect(written, 'A picture would show the token').not.toContain('data:image');
  });

  test('that refuses the audit exits with 2, and says how to sign in', async () => {
    const { code, stderr } = await audit((await serve()).options);
    expect(stderr).toMatch(/401.*A11Y_USER/);
    expect(code).toBe(2);
  });

  test('has a mistyped header refused without being quoted', async () => {
    const { code, stderr } = await audit(['--header', token]);
    expect(stderr).toContain('--header number 1 is not a header');
    expect(stderr).not.toContain(token);
    expect(code).toBe(2);
  });
});
