import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { importSheet } from '#project/sheets/import-sheet.ts';
import { englishHash, translationHash } from '#project/sheets/rows.ts';
import { smallProject } from './translator.ts';

const french = 'locales/fr/common.json';

/** Exports French. `send` imports that sheet, turned upside down and with these cells typed in. */
async function exported(texts: object = { welcome: 'Salut', thanks: 'Merci, {{name}}' }) {
  const project = smallProject();
  project.writeJson(french, texts);
  await project.run('export', 'fr', project.sheet);
  const rows = project.readSheet().toReversed();
  const send = (
    typed: Record<string, object> = {},
    { file = 'sheet.csv', tag = 'fr', flags = [] as string[] } = {},
  ) => {
    const edited = rows.map((row) => ({ ...row, ...typed[row.key.replace('common:', '')] }));
    project.write(file, stringify(edited, { header: true }));
    return project.run('import', tag, project.path(file), ...flags);
  };
  return { ...project, send };
}

test('an old sheet brings its own changes, and undoes no newer correction or removal', async () => {
  const project = await exported();
  project.writeJson(french, { welcome: 'Bienvenue' });
  const policy = '<policy>Lisez</policy>';
  const { output } = await project.send({ policy: { translation: policy } });
  expect(project.readJson(french)).toEqual({ welcome: 'Bienvenue', policy });
  expect(output).toContain('kept     common:welcome');
});

test('a text that both sides changed is a conflict, which either side can win', async () => {
  const project = await exported();
  project.editJson(french, (json) => (json.welcome = 'Bienvenue'));
  const before = project.snapshot();
  expect(await project.send({ welcome: { translation: 'Bonjour' } })).toEqual({
    code: 1,
    output: expect.stringMatching(/common:welcome\n.*changed both.*"Bienvenue"/),
  });
  expect(project.snapshot()).toEqual(before);

  for (const translation of ['', 'Bienvenue']) {
    expect(await project.send({ welcome: { translation } })).toMatchObject({ code: 0 });
  }
  expect(project.readJson(french).welcome).toBe('Bienvenue');
  await project.send({ welcome: { translation: 'Bonjour', 'exported as': '' } });
  expect(project.readJson(french).welcome).toBe('Bonjour');
});

test('a second version of a sheet conflicts, whatever its name, until the flag takes its side', async () => {
  const project = await exported();
  const [first, second] = ['Bonjur', 'Bonjour'].map((translation) => ({
    welcome: { translation },
  }));
  await project.send(first);
  project.editJson(french, (json) => (json.thanks = 'Merci bien, {{name}}'));
  expect((await project.send(second)).output).toMatch(/changed both.*\n.*with --trust-sheet/);
  await project.send(second, { flags: ['--trust-sheet'] });
  expect(await project.send(first)).toMatchObject({ code: 1 });
  expect(project.readJson(french)).toEqual({ welcome: 'Bonjour', thanks: 'Merci bien, {{name}}' });
});

test('a mark that was typed over is not trusted', async () => {
  const project = await exported();
  const { output } = await project.send({ welcome: { translation: 'Hé', 'exported as': 'done' } });
  expect(output).toContain('is not as the export wrote it');
});

test('a French sheet is refused as Hausa, but may start Canadian French', async () => {
  const project = await exported();
  expect(await project.send({}, { tag: 'ha' })).toEqual({
    code: 1,
    output: expect.stringContaining('holds the "fr" texts, so it cannot be imported as "ha"'),
  });
  expect(project.has('locales/ha')).toBe(false);
  await project.send({}, { tag: 'fr-CA' });
  expect(project.readJson('locales/fr-CA/common.json').welcome).toBe('Salut');
});

test.each(['de', 'ha'])("French rows of release 1's form are refused as %s", async (tag) => {
  const names = Array.from({ length: 12 }, (_, index) => `text${index}`);
  const textsIn = (word: string) => Object.fromEntries(names.map((name) => [name, word]));
  const project = smallProject(textsIn('Yes'));
  project.writeJson(french, textsIn('Oui'));
  project.writeJson('locales/de/common.json', textsIn('Ja'));
  const before = project.snapshot();
  const rows = names.map((name) => [`common:${name}`, 'Oui']);
  expect((await project.importRows(tag, rows)).output).toContain('holds the "fr" texts');
  expect(project.snapshot()).toEqual(before);
});

test("a sheet of release 1's form replaces a text, as it did", async () => {
  const project = smallProject();
  project.writeJson(french, { welcome: 'Bienvenue' });
  const rows = [
    'key,English,translation,status,note,page',
    'common:welcome,Welcome,Salut,translated,,/',
  ];
  project.write('sheet.csv', `\uFEFF${rows.join('\r\n')}\r\n`);
  await project.run('import', 'fr', project.sheet);
  expect(project.readJson(french)).toEqual({ welcome: 'Salut' });
});

test('a translation in the English column is pointed out, and older English is not', async () => {
  const project = await exported();
  const warning = 'seems to be in the "English" column';
  project.editJson('locales/en/common.json', (json) => (json.welcome = 'Hello'));
  expect((await project.send()).output).not.toContain(warning);
  for (const typed of [
    { welcome: { English: 'Bonjour' } },
    { policy: { English: 'Lisez' } },
    { policy: { English: 'Lisez', 'exported as': '' } },
  ]) {
    expect((await project.send(typed)).output).toContain(warning);
  }
});

test('the mark, and not the English cell, says whether a translation is outdated', async () => {
  const project = await exported();
  project.editJson('locales/en/common.json', (json) => (json.welcome = 'Hello'));
  await project.send({
    welcome: { English: '', translation: 'Bienvenue' },
    thanks: { English: 'Typed over', translation: 'Merci bien, {{name}}' },
  });
  expect(project.statusOf('fr', 'common:welcome')).toBe('outdated');
  expect(project.statusOf('fr', 'common:thanks')).toBe('translated');
});

test('a text that Excel has cut short does not replace the whole one', async () => {
  const welcome = 'Salut!'.repeat(7000);
  const project = await exported({ welcome });
  const { output } = await project.send({ welcome: { translation: welcome.slice(0, 32_767) } });
  expect(output).toContain('has cut this text short');
});

test('of two imports at once, both are kept', async () => {
  const project = smallProject();
  project.write('a.csv', 'key,translation\ncommon:welcome,Salut\n');
  project.write('b.csv', 'key,translation\ncommon:thanks,Merci {{name}}\n');
  await Promise.all(
    ['a.csv', 'b.csv'].map((file) => importSheet(project.root, 'fr', project.path(file))),
  );
  expect(project.readJson(french)).toEqual({ welcome: 'Salut', thanks: 'Merci {{name}}' });
});

test.each([
  { shared: 11, marked: false, flags: [], code: 0 },
  { shared: 20, marked: true, flags: [], code: 0 },
  { shared: 19, marked: false, flags: [], code: 1 },
  { shared: 19, marked: false, flags: ['--trust-sheet'], code: 0 },
])('20 Bosnian rows that are like Croatian: %j', async ({ shared, marked, flags, code }) => {
  const names = Array.from({ length: 20 }, (_, index) => `text${index}`);
  const textsIn = (word: string) => Object.fromEntries(names.map((name) => [name, word]));
  const project = smallProject(textsIn('Bread'));
  project.writeJson('locales/hr/common.json', textsIn('Kruh'));
  const mark = marked ? `bs:${englishHash('Bread')}:${translationHash('')}` : '';
  const rows = names.map((name, at) => [`common:${name}`, at < shared ? 'Kruh' : 'Hljeb', mark]);
  project.write('sheet.csv', stringify([['key', 'translation', 'exported as'], ...rows]));
  const result = await project.run('import', 'bs', project.sheet, ...flags);
  expect([result.code, result.output.includes('--trust-sheet')]).toEqual([code, code === 1]);
});
