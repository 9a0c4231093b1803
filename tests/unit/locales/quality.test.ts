import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { interfaceNamespaces } from '#schema/text-keys.ts';
import { guidanceOf } from '#project/locales/guidance.ts';
import { splitKey } from '#project/locales/language-folder.ts';
import { qualityProblems, warningsOf } from '#project/locales/quality.ts';
import { readLocales } from '#project/locales/read-locales.ts';
import { shipped } from '#tests/fixtures/frozen.ts';
import { smallProject } from './translator.ts';

function withText(tag: string, english: string, text: string) {
  const project = smallProject({ text: english });
  project.writeJson(`locales/${tag}/common.json`, { text });
  project.writeJson('locales/do-not-translate.json', { names: ['WhatsApp', 'C++'] });
  project.writeJson('locales/fr.glossary.json', {
    'penetration test': 'test d’intrusion',
    test: 'essai',
    policy: ['politique', 'règle'],
    blog: 'blog',
  });
  project.writeJson('locales/ar.glossary.json', { course: 'دورة', WhatsApp: 'واتساب' });
  return project;
}

test.each([
  ['fr', 'It takes 45 days', 'Il faut 54 jours', ['number']],
  ['fr', 'It takes 45 days', 'Il faut des jours', ['number']],
  ['fr', 'It takes 3 days', 'Il faut 5 jours', ['number']],
  ['fr', 'It takes 3 days', 'Il faut trois jours', []],
  ['fr', 'It takes three days, until 5pm', 'Il faut 3 jours, jusqu’à 17 h', []],
  ['fr', 'Pay 1,500.50', 'Payez 1\u202f500,50', []],
  ['fr', 'Pay 1.5', 'Payez 15', ['number']],
  ['ar', 'Meet 27001', 'استوفِ ٢٧٠٠١', []],
  ['fr', 'Read more', 'Read more', ['english']],
  ['fr', 'First line\nSecond line', 'Première ligne\nSecond line', ['english']],
  [
    'fr',
    'WhatsApp: {{firm}} (PDF), ada@example.com',
    'WhatsApp: {{firm}} (PDF), ada@example.com',
    [],
  ],
  ['fr', 'Blog', 'Blog', []],
  ['en-GB', 'Read more', 'Read more', []],
  ['fr', 'Our penetration tests', 'Nos tests d’intrusion', []],
  ['fr', 'Our penetration tests', 'Nos tests de pénétration', ['term']],
  ['fr', 'Two policies', 'Deux Regles', []],
  ['fr', 'Two policies', 'Deux lois', ['term']],
  ['fr', 'The latest', 'Le dernier', []],
  ['ar', 'With the courses', 'بالدورات', []],
  ['ar', 'With the courses', 'بالدروس', ['term']],
  ['fr', 'Write C++ on WhatsApp', 'Écrivez du C sur Whatsapp', ['name', 'name']],
  ['ar', 'On WhatsApp', 'على واتساب', []],
])('in %s, %j as %j warns of %j', (tag, english, text, kinds) => {
  const language = withText(tag, english, text).language(tag);
  expect(warningsOf(language.texts[0]!, language).map(({ kind }) => kind)).toEqual(kinds);
});

test('a limit comes from the schema, and counts a letter with its tone marks once', async () => {
  const project = smallProject();
  await project.run('export', 'yo', project.sheet);
  const limit = Number(project.readSheet().find(({ key }) => key === 'common:nav.home')?.limit);
  const withLength = (length: number) =>
    project.importRows('yo', [['common:nav.home', 'ọ̀'.repeat(length)]]);
  expect((await withLength(limit)).output).not.toContain('warning');
  expect((await withLength(limit + 1)).output).toContain(`has room for ${limit}.`);
});

test('a warning that is accepted goes for that one text, until either side changes', async () => {
  const project = withText('fr', 'A blog of 45 policies', 'Un blog de 54 lois');
  const warnings = async () => (await project.run('check', 'fr')).output.split('\n').at(-1);
  expect(await warnings()).toBe('No errors, 2 warnings.');
  await project.run('accept', 'fr', 'common:text', 'number');
  expect(await warnings()).toBe('No errors, 1 warning.');

  await project.run('export', 'fr', project.sheet);
  const [row] = project.readSheet();
  expect(row).toMatchObject({ accept: 'number', warnings: expect.stringMatching(/^term: /) });
  expect(row?.note).toContain('"policy" is "politique" or "règle".');
  project.write('sheet.csv', stringify([{ ...row, accept: 'Yes' }], { header: true }));
  await project.run('import', 'fr', project.sheet);
  expect(await warnings()).toBe('No errors, 0 warnings.');

  project.writeJson('locales/fr/common.json', { text: 'Un blog de 55 lois' });
  expect(await warnings()).toBe('No errors, 2 warnings.');
});

test.each([
  ['locales/fr.glossary.json', { course: 1 }, /fr.glossary.json:2 {2}course/, 0],
  ['locales/fr.review.json', { 'common:text': { accepted: 'all' } }, /Write some of: number/, 1],
  ['locales/do-not-translate.json', { name: [] }, /Did you mean "names"/, 0],
])(
  'a mistake in %s is named, and stops a build only if that needs the file',
  async (file, value, message, code) => {
    const project = withText('fr', 'Yes', 'Oui');
    project.writeJson(file, value);
    expect(await project.run('check', 'fr')).toEqual({
      code,
      output: expect.stringMatching(message),
    });
  },
);

test('the shipped French and Arabic are whole and current, with no open warning', () => {
  const { translations } = readLocales(shipped);
  for (const tag of ['fr', 'ar']) {
    const translation = translations.find(({ language }) => language.tag === tag)!;
    expect(translation.texts.filter(({ status }) => status !== 'translated')).toEqual([]);
    expect(qualityProblems(translation)).toEqual([]);
  }
});

test('every text has a note of its own place, in a sentence or more', () => {
  const sources = [...readLocales(shipped).english.sources.values()];
  expect(new Set(sources.map(({ key }) => splitKey(key).namespace)).size).toBeGreaterThan(
    interfaceNamespaces.length,
  );
  const poor = sources.filter((source) => guidanceOf(source).note.split(' ').length < 4);
  expect(poor.map(({ key }) => key)).toEqual([]);
});
