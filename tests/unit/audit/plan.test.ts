import { expect, test } from 'vitest';
import type { SitePage } from '#audit/discover.ts';
import { planAudit } from '#audit/plan.ts';
import { nameVisit } from '#audit/report/report.ts';
import { select, type Selection } from '#audit/selection.ts';
import { ownSiteMarker, widget } from '#audit/states/state.ts';
import { states } from '#audit/states/states.ts';

const dropdowns = states
  .filter(({ name }) => name.startsWith('dropdown-'))
  .map(({ marker }) => marker);
const markers = [ownSiteMarker, widget('mobile-menu-button'), ...dropdowns];
const pages = ['en', 'ar'].flatMap((language) =>
  ['/', '/training/a', '/training/longer'].map((englishPath): SitePage => {
    const path = language === 'en' ? englishPath : `/ar${englishPath}`.replace(/\/$/, '');
    return {
      path,
      englishPath,
      language,
      url: path,
      source: englishPath,
      markers,
      shell: language,
    };
  }),
);

function plan(
  selection: Partial<Selection>,
  names = ['mobile-menu', 'dropdown-more'],
  site = pages,
) {
  const some = states.filter(({ name }) => names.includes(name));
  const planned = planAudit(site, some, { ...select({}), ...selection });
  const lines = planned.visits.map(
    (visit) =>
      nameVisit({ ...visit, address: visit.path, state: visit.state?.name ?? 'rest' }) +
      (visit.brief ? ' brief' : ''),
  );
  return { ...planned, lines };
}

test('the default is English, wide and light, with a narrow, dark sample of every language', () => {
  expect(plan({}).lines).toEqual([
    '/ (1280 px, light)',
    '/ (320 px, dark)',
    '/training/a (1280 px, light) brief',
    '/training/longer (1280 px, light)',
    '/ar (320 px, dark)',
    '/ (dropdown-more, 1280 px, light)',
    '/ (mobile-menu, 320 px, light)',
    '/ (mobile-menu, 320 px, dark)',
    '/ar (mobile-menu, 320 px, dark)',
  ]);
});

test('--all sees every page in full, at both widths and in both themes', () => {
  expect(plan({ all: true }, []).lines).toEqual(
    pages.flatMap(({ path }) => [1280, 320].map((px) => `${path} (${px} px, light and dark)`)),
  );
});

test('--all opens a dropdown afresh in each theme', () => {
  expect(plan({ all: true, languages: ['ar'], states: ['dropdown-more'] }).lines).toEqual([
    '/ar (dropdown-more, 1280 px, light)',
    '/ar (dropdown-more, 1280 px, dark)',
  ]);
});

test('a language and a width narrow the run, and drop the states of the other width', () => {
  const { lines, missing } = plan({ languages: ['ar'], widths: [320] });
  expect(lines).toEqual([
    '/ar (320 px, dark)',
    '/ar/training/a (320 px, dark) brief',
    '/ar/training/longer (320 px, dark)',
    '/ar (mobile-menu, 320 px, dark)',
  ]);
  expect(missing).toEqual([]);
});

test('a state asked for at a width that it lacks is refused', () => {
  expect(() => plan({ states: ['mobile-menu'], widths: [1280] })).toThrow('Try --width 320');
});

test('a site may lack a blog filter, but not its contact form', () => {
  expect(plan({}, ['blog-filter', 'form-sent'])).toMatchObject({
    absent: ['blog-filter'],
    missing: ['form-sent'],
  });
});

test('a misspelt page or language is refused with what the site has', () => {
  expect(() => plan({ pages: ['/trainng/a'] })).toThrow('/training/a');
  expect(() => plan({ languages: ['de'] })).toThrow('It has en, ar.');
});

test('a page is named with or without its language, and however its path ends', () => {
  const planned = (page: string) => plan(select({ page: [page], width: ['1280'] })).lines;
  expect(planned('/training/a/')).toEqual([
    '/training/a (1280 px, light)',
    '/ar/training/a (1280 px, light)',
  ]);
  expect(planned('/ar/training/a/index.html')).toEqual(['/ar/training/a (1280 px, light)']);
});

test('on another site no page stands for another, and none of our states is missed', () => {
  const others = pages.map((page) => ({ ...page, markers: [], shell: undefined }));
  const { lines, absent, missing, visits } = plan({}, ['blog-filter', 'form-sent'], others);
  expect(lines).toEqual(
    others.flatMap(({ path }) => [`${path} (1280 px, light)`, `${path} (320 px, dark)`]),
  );
  expect(visits.filter(({ knownShell }) => knownShell)).toEqual([]);
  expect([...absent, ...missing]).toEqual([]);
});

test('--all audits each header and footer once at each width, and again in their own states', () => {
  const { visits, lines } = plan({ all: true }, ['mobile-menu']);
  expect(lines.filter((_, at) => !visits[at]?.knownShell)).toEqual([
    '/ (1280 px, light and dark)',
    '/ (320 px, light and dark)',
    '/ar (1280 px, light and dark)',
    '/ar (320 px, light and dark)',
    '/ (mobile-menu, 320 px, light and dark)',
    '/ar (mobile-menu, 320 px, light and dark)',
  ]);
});

test('the shards of a run hold each of its visits once', () => {
  const parts = [1, 2, 3].map((part) => plan(select({ all: true, shard: `${part}/3` })).lines);
  expect(parts.flat().toSorted()).toEqual(plan({ all: true }).lines.toSorted());
  expect(parts).not.toContainEqual([]);
});

test.each(['0/4', '5/4', '1', '1 of 4'])('--shard %s is refused', (shard) => {
  expect(() => select({ shard })).toThrow('as in 1/4');
});
