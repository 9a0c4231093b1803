import { expect, test } from 'vitest';
import { smallProject } from './translator.ts';

const french = 'locales/fr/common.json';
const welcome = ['common:welcome', 'Bienvenue'];

test('an export has a row for each plural form that the language needs, with its note', async () => {
  const project = smallProject();
  project.writeJson('locales/ar/common.json', { welcome: 'أهلاً' });
  await project.run('export', 'ar', project.sheet);
  expect(project.read('sheet.csv')).toMatch(
    /^\uFEFFkey,English,translation,status,note,page,exported as,/,
  );
  const rows = project.readSheet();
  expect(rows.filter(({ key }) => /^common:(welcome|thanks|policy|seats)/.test(key))).toHaveLength(
    9,
  );
  expect(rows[0]).toMatchObject({ English: 'Welcome', translation: 'أهلاً', status: 'translated' });
  expect(rows[2]?.note).toContain('<policy>…</policy>');
  expect(rows[6]).toMatchObject({ key: 'common:seats_few', status: 'missing' });
  expect(rows[6]?.note).toMatch(/such as 3, 4, 5\. Keep \{\{count, number\}\}/);
});

test('the note says what a text is for, what its placeholders hold, and how its lines work', async () => {
  const project = smallProject({ nav: { logo: '{{firm}}, home' }, steps: 'One\nTwo' });
  await project.run('export', 'fr', project.sheet);
  const [logo, steps] = project.readSheet();
  expect(logo?.note).toMatch(/a screen reader says it.*\{\{firm\}\} \(the firm’s name\)/);
  expect(steps?.note).toContain('one item or paragraph on each line');
});

test.each(['=1+1', '+234 0', '- un', '@afara', "'=1", '24/7'])(
  'a cell of %s stays text, and comes back unchanged',
  async (text) => {
    const project = smallProject();
    project.writeJson(french, { welcome: text });
    await project.run('export', 'fr', project.sheet);
    expect(project.readSheet()[0]?.translation).toBe(`'${text}`);
    project.remove('locales/fr');
    await project.run('import', 'fr', project.sheet);
    expect(project.readJson(french)).toEqual({ welcome: text });
  },
);

test('an export keeps the sheet that it replaces', async () => {
  const project = smallProject();
  project.write('sheet.csv', 'a week of work');
  await project.run('export', 'fr', project.sheet);
  expect(project.read('sheet.earlier-1.csv')).toBe('a week of work');
});

test('an import reports its changes, and drops nothing for an absent or empty row', async () => {
  const project = smallProject();
  const kept = { thanks: 'Merci, {{name}}', policy: '<policy>Lisez</policy>' };
  project.writeJson(french, { welcome: 'Salut', ...kept });
  const { output } = await project.importRows('fr', [welcome, ['common:thanks', '']]);
  expect(output).toContain('changed  common:welcome\n  was "Salut"\n  now "Bienvenue"');
  expect(project.readJson(french)).toEqual({ welcome: 'Bienvenue', ...kept });

  project.editJson('locales/en/common.json', (json) => (json.welcome = 'Hello'));
  await project.importRows('fr', [welcome]);
  expect(project.statusOf('fr', 'common:welcome')).toBe('outdated');
});

test.each([
  [['common:thanks', 'Merci'], /\{\{name\}\} is lost/],
  [['common:thank', 'Merci, {{name}}'], /Did you mean "common:thanks"/],
  [['../../outside:a', 'Merci'], /Unknown key/],
  [['common:welcome', 'Salut'], /row 2 gives another translation/],
  [['common:seats_one', 'Une place'], /Missing plural forms: _other/],
  [['', 'Merci'], /no key/],
  [['common:thanks', 'Merci', ' {{name}}'], /more cells than there are headings/],
  [['common:thanks', '? ?e, {{name}} ?al?'], /legacy encoding/],
  [['common:thanks', 'Ã©tÃ© {{name}}'], /garbled/],
  [['common:thanks', '#NAME?'], /took this text for a formula/],
])('one bad row, %j, and nothing is imported', async (row, reason) => {
  const project = smallProject();
  await project.run('add', 'fr');
  const before = project.snapshot();
  const { code, output } = await project.importRows('fr', [welcome, row]);
  expect(code).toBe(1);
  expect(output).toContain('sheet.csv:3');
  expect(output).toMatch(reason);
  expect(project.snapshot()).toEqual(before);
});

test.each([
  ['no header', 'a,b\n1,2\n', /column headings/],
  ['two translation columns', 'key,translation,Translation\n', /Two columns/],
  ['an unclosed quote', 'key,translation\ncommon:welcome,"Sal\n', /not closed/],
  ['its end cut off', 'key,translation,status\na,,missing\ncommon:welcome,Sal', /cut short/],
  ['the bytes of a workbook', 'PK\u0003\u0004\u0014\u0000', /not UTF-8.*workbook/],
  ['UTF-16 without its mark', Buffer.from('key,translation\n', 'utf16le'), /not UTF-8/],
  ['a legacy encoding', Buffer.from('key,translation\nx,été', 'latin1'), /legacy encoding/],
  ['more than 20 MB', Buffer.alloc(20_000_001, 'a'), /larger than 20 MB/],
])('a sheet with %s is refused with the cause', async (_, content, cause) => {
  const project = smallProject();
  project.write('sheet.csv', content);
  const { code, output } = await project.run('import', 'fr', project.sheet);
  expect(code).toBe(1);
  expect(output).toMatch(cause);
});

test('a text translated from English that has since changed arrives outdated', async () => {
  const project = smallProject();
  project.write('sheet.csv', 'key,English,translation\ncommon:welcome,Goodbye,Au revoir\n');
  await project.run('import', 'fr', project.sheet);
  expect(project.statusOf('fr', 'common:welcome')).toBe('outdated');
});

test('a leftover text survives an import where English now has a group of its name', async () => {
  const project = smallProject({ menu: { open: 'Open' } });
  project.writeJson(french, { menu: 'Menu' });
  await project.importRows('fr', [['common:menu.open', 'Ouvrir']]);
  expect(project.readJson(french)).toEqual({ menu: 'Menu', 'menu.open': 'Ouvrir' });
});

const headings = 'key,English,translation,status,note,page\n';

test.each([
  [
    'two stray quotes',
    'common:welcome,Welcome,"Sa,missing,,\ncommon:thanks,,lut",missing,,',
    /swallowed/,
  ],
  ['a stray quote in a note', 'common:welcome,,Salut,,"a,\ncommon:thanks,,Merci,,b",', /swallowed/],
  ['a bare comma', 'common:welcome,Welcome,Salut, toi,missing,,', /split in two/],
  ['a bare comma in a number', 'common:welcome,Welcome,1,5,,,', /split in two/],
  ['a bare comma at its end', 'common:welcome,Welcome,Salut,,missing,,', /split in two/],
  ['a bare comma in the English', 'common:welcome,Hi,you,Salut,missing,,', /split in two/],
  ['a bare comma and no later cells', 'common:welcome,Welcome,Salut, toi', /split in two/],
  ['a bare line break', 'common:welcome,Welcome,Salut\n\ntoi,missing,,', /next line/],
  ['a cell past the limit', `common:welcome,,${'a'.repeat(100_001)},,,`, /100,000 characters/],
])('a row typed with %s is refused, by its number', async (_, rows, reason) => {
  const project = smallProject();
  project.write('sheet.csv', `${headings}${rows}\n`);
  const { code, output } = await project.run('import', 'fr', project.sheet);
  expect(code).toBe(1);
  expect(output).toMatch(/sheet.csv:2\n.*\n.*\n\n1 error/);
  expect(output).toMatch(reason);
  expect(project.has('locales/fr')).toBe(false);
});

test.each([
  ['a space after each comma', `${headings}common:welcome, Welcome, Salut, done, ,`],
  ['a status of its own', `${headings}common:welcome,Welcome,Salut,done,,`],
  ['a comma after each row', `${headings}common:welcome,,Salut,done,,,\ncommon:thanks,,,,,,`],
  ['a line between its groups', `${headings}Menu\ncommon:welcome,Welcome,Salut,missing,,\nEnd`],
  ['its headings sorted in among the rows', `common:welcome,Welcome,Salut,missing,,\n${headings}`],
])('a sheet with %s is read', async (_, text) => {
  const project = smallProject();
  project.write('sheet.csv', `${text}\n`);
  expect(await project.run('import', 'fr', project.sheet)).toMatchObject({ code: 0 });
  expect(project.readJson(french)).toEqual({ welcome: 'Salut' });
});

test("what may be a remark in a column of the user's own is a warning, and the row is read", async () => {
  const project = smallProject();
  project.write('sheet.csv', 'key,translation,comment\ncommon:welcome,Salut, checked twice\n');
  const { output } = await project.run('import', 'fr', project.sheet);
  expect(output).toMatch(/warning .*sheet.csv:2\n.*may be the rest of it/);
  expect(project.readJson(french)).toEqual({ welcome: 'Salut' });
});
