import { describe, expect, test } from 'vitest';
import { pageDataOf } from '#generator/document/page-data.ts';
import { keywordsOf, searchedPages } from '#generator/search-index.ts';
import { searchFiles } from '#generator/search-files.ts';
import { shipped } from '#tests/fixtures/frozen.ts';
import later from '#tests/fixtures/search/later-queries.json' with { type: 'json' };
import first from '#tests/fixtures/search/queries.json' with { type: 'json' };
import { planOf } from '#tests/support/planned.ts';
import { copyProject } from '#tests/support/project.ts';
import { engineOf } from '#tests/support/search-engine.ts';
import { results } from '#tests/support/search.ts';
import { visit } from '#tests/support/visit.ts';

const plan = await planOf(copyProject({ languages: 'all', from: shipped }));
const filesOf = (mostPages?: number) =>
  new Map(plan.languages.flatMap((planned) => [...searchFiles(plan, planned, mostPages)]));
const files = { 'one file': filesOf(), 'many files': filesOf(0) };
type Kind = keyof typeof files;
const engines = new Map<string, ReturnType<typeof engineOf>>();

async function resultsOf(tag: string, query: string, kind: Kind = 'one file') {
  const engine = engines.get(tag + kind) ?? engineOf(files[kind], tag);
  engines.set(tag + kind, engine);
  return (await (await engine).find(query)).results;
}

const firstThree = async (tag: string, query: string, kind?: Kind) =>
  (await resultsOf(tag, query, kind)).slice(0, 3).map(({ path }) => path);

describe.each([
  ['the first queries', 'one file', first.queries],
  ['the later queries', 'one file', later.queries],
  ['the first queries', 'many files', first.queries],
  ['the later queries', 'many files', later.queries],
] as const)('of %s, with the index in %s', (_, kind, byLanguage) => {
  test.each(Object.entries(byLanguage))(
    'in %s, nine in ten have a right page among the first three',
    async (tag, queries) => {
      const missed = [];
      for (const [query, right] of Object.entries<string[]>(queries))
        if (!(await firstThree(tag, query, kind)).some((path) => right.includes(path)))
          missed.push(query);
      expect(missed.length, missed.join('; ')).toBeLessThanOrEqual(
        Object.keys(queries).length / 10,
      );
    },
  );
});

test.each([
  ['en', 'pentesting', '/pentest'],
  ['en', 'telephone', '/contact'],
  ['en', 'tuition', '/training'],
  ['en', 'iso27001', '/compliance-consulting'],
  ['en', 'enroll', '/training'],
  ['en', 'site map', '/site-map'],
  ['en', 'cybersecurity course', '/training/cyber_security'],
  ['en', 'websi', '/services/website'],
  ['en', 'UI/UX internship', '/internship/ui-ux-designer'],
  ['en', 'how do I delete my account?', '/account-deletion'],
  ['en', 'vulnerabilty assesment', '/vulnerability-assessment'],
  ['fr', 'combien coute la formation', '/training'],
  ['fr', 'ethical hacking course', '/training/cyber_security'],
  ['ar', 'اسعار', '/training'],
  ['ar', 'اِخْتِبَار الإختراق', '/pentest'],
  ['ar', 'wordpress course', '/training/wordpress'],
  ['yo', 'gbogbo eko', '/training'],
  ['yo', 'tuition', '/training'],
])('in %s, "%s" leads with %s', async (tag, query, path) => {
  expect((await firstThree(tag, query))[0]).toBe(path);
});

test('"UI/UX" finds the service, the course and the internship', async () => {
  expect((await firstThree('en', 'UI/UX')).toSorted()).toEqual([
    '/internship/ui-ux-designer',
    '/services/product',
    '/training/product_design',
  ]);
});

test('a page is listed once, and not again under an alias', async () => {
  const titles = (await resultsOf('en', 'security')).map(({ area, title }) => area + title.text);
  expect(titles.length).toBeGreaterThan(6);
  expect(titles).toEqual([...new Set(titles)]);
});

test('every page that is searched has keywords in English, French and Arabic', () => {
  const lacking = plan.languages
    .filter(({ language }) => language.tag !== 'yo')
    .flatMap((planned) => searchedPages(plan, planned))
    .filter((page) => {
      const { own } = keywordsOf(page);
      return !own || page.texts.written(own).fallback;
    });
  expect(lacking.map(({ url }) => url)).toEqual([]);
});

test("keywords travel in no page's data", () => {
  const holding = plan.pages.filter(
    (page) =>
      page.language.tag === 'en' &&
      /[."]keywords[."]/.test(JSON.stringify(pageDataOf(plan, page, ''))),
  );
  expect(holding.map(({ url }) => url)).toEqual([]);
});

test('with the index in many files, the page finds a result and its excerpt', async () => {
  const page = await visit('/search?q=pentesting', {
    before: (opening) =>
      opening.route(/\/search\/en\b/, async (route) => {
        const make = files['many files'].get(new URL(route.request().url()).pathname.slice(1));
        await route.fulfill({ body: String(await make?.()) });
      }),
  });
  expect(await results(page).first().textContent()).toMatch(/Penetration Testing.*\w{4} \w+ \w+/);
});

test('an untranslated result is marked as English', async () => {
  const page = await visit('/yo/search?q=penetration');
  const first = results(page).filter({ has: page.locator('[href="/yo/pentest"]') });
  expect(await first.locator('h3 + p').getAttribute('lang')).toBe('en');
});
