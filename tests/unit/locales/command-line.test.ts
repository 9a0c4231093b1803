import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { callAfara } from '#tests/support/call.ts';
import { copyProject } from '#tests/support/project.ts';
import { smallProject } from './translator.ts';

test('the help lists every command', async () => {
  const { code, stdout } = await callAfara(['locales', '--help']);
  expect(code).toBe(0);
  for (const name of 'add status check export import confirm mark accept sync'.split(' ')) {
    expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
  }
});

test('the exit code is 0 when fine, 1 for problems, and 2 when it could not run', async () => {
  const project = copyProject();
  const locales = (...values: string[]) =>
    callAfara(['locales', ...values, '--root', project.root]);
  expect(await locales('add', 'ha')).toMatchObject({ code: 0 });
  expect(await locales('check')).toMatchObject({ code: 0 });
  project.write('locales/ha/common.json', '{');
  expect(await locales('check')).toMatchObject({ code: 1 });
  expect(await locales('import', 'ha', 'absent.csv')).toMatchObject({ code: 2 });
  expect(await locales('stauts')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean status?'),
  });
});

async function exported(project: ReturnType<typeof copyProject>, ...flags: string[]) {
  const file = project.path('ha.csv');
  await callAfara(['locales', 'export', 'ha', file, ...flags, '--root', project.root]);
  return parse<Record<string, string>>(project.read('ha.csv'), { bom: true, columns: true });
}

test('an export says where each text is, flags the samples, and starts with what most visitors see', async () => {
  const project = copyProject();
  const rows = await exported(project);
  const rowOf = (key: string) => rows.find((row) => row.key === key);
  expect(rows.length).toBeGreaterThan(1000);
  expect(rows.filter(({ note, page }) => !note || !page)).toEqual([]);
  const [{ key }] = project.readJson('src/content/courses.json').items;
  const description = `courses:items.${key}.description`;
  expect(rowOf(description)?.page?.split(', ')[0]).toBe(`/training/${key}`);
  expect(rowOf('common:nav.skip')?.page).toBe('Every page');
  expect(rowOf('home:description')?.page).toBe('/');
  expect(rowOf('pages:notFound.title')?.page).toBe('/no/such/page');
  expect(rowOf('showcase:clients.example-clinic.name')?.sample).toBe('sample');
  expect(rowOf(description)?.sample).toBe('');

  const inOrder = [
    'common:nav.skip',
    'contact:form.privacy',
    'home:description',
    'pages:training.lines',
    description,
    'pages:notFound.title',
  ];
  expect(rows.map((row) => row.key).filter((each) => inOrder.includes(each!))).toEqual(inOrder);
});

test('an export can be narrowed to a page, to what is missing, and to what a release has', async () => {
  const project = copyProject();
  project.writeJson('locales/ha/home.json', { description: 'Bayani' });
  const rows = await exported(project, '--page', '/', '--missing', '--skip-samples');
  const keys = rows.map(({ key }) => key);
  expect(keys).toContain('home:title');
  expect(keys).not.toContain('home:description');
  expect(keys).not.toContain('pages:notFound.title');
  expect(rows.filter(({ sample }) => sample)).toEqual([]);
  const mistyped = ['locales', 'status', 'ha', '--page', '/abuot', '--root', project.root];
  expect(await callAfara(mistyped)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "/about"?'),
  });
});

test('status counts the words of a job, and an export shows the translation of a repeated text', async () => {
  const texts = {
    one: 'Good day, {{firm}}',
    two: 'Good day, {{firm}}',
    old: 'Now <b>or</b> – never',
  };
  const project = smallProject(texts);
  project.writeJson('locales/fr/common.json', { one: 'Bonjour, {{firm}}', old: '<b>Vite</b>' });
  await project.run('sync');
  project.editJson('locales/en/common.json', (json) => (json.old = 'Soon <b>or</b> – never'));
  const progress = async (...values: string[]) =>
    JSON.parse((await project.run('status', ...values, '--json')).output).languages[0];
  expect(await progress('fr')).toMatchObject({
    all: { translated: { texts: 1, words: 2 }, outdated: { texts: 1, words: 3 } },
    states: { translated: { texts: 1, words: 2 }, 'needs review': { texts: 1, words: 3 } },
    outdated: [{ key: 'common:old', earlierEnglish: texts.old }],
  });
  expect((await progress('fr', '--outdated')).all.total).toEqual({ texts: 1, words: 3 });
  expect((await progress('ha')).all.missing).toEqual((await progress('fr')).all.total);
  expect((await project.run('status', 'fr')).output).toMatch(
    /English words.*\n +common +2 +\d+ +3\n/,
  );

  await project.run('export', 'fr', project.sheet, '--missing');
  expect(project.readSheet()[0]).toMatchObject({
    key: 'common:two',
    suggestion: 'Bonjour, {{firm}}',
  });
});
