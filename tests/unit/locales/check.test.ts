import { expect, test } from 'vitest';
import { loadProject } from '#project/project.ts';
import { copyProject } from '#tests/support/project.ts';
import { errorsOf } from '../content/problems.ts';
import { smallProject } from './translator.ts';

test.each([
  ['a missing comma', '"welcome": "Ahlan"\n"thanks": ""', /a comma is missing/],
  ['curly quotes', '“welcome”: “Ahlan”', /straight double quotes/],
  ['a duplicate key', '"welcome": "A", "welcome": "B"', /Duplicate key/],
  ['a mistyped key', '"welcom": "Ahlan"', /Did you mean "common:welcome"\?/],
  ['a key in the wrong group', '"menu": { "welcome": "A" }', /Did you mean "common:welcome"\?/],
  ['a list', '"welcome": ["A"]', /a list, not a text/],
  ['a lost placeholder', '"thanks": "Shukran"', /\{\{name\}\} is lost/],
  ['an invented placeholder', '"welcome": "{{ism}}"', /\{\{ism\}\} is not in the English/],
  ['a lost tag', '"policy": "Iqra"', /<policy> is lost/],
  ['an unclosed tag', '"policy": "<policy>Iqra"', /<policy> is lost, or not closed/],
  ['an invented tag', '"welcome": "<b>Ahlan</b>"', /<b> is not in the English/],
  ['a plural without forms', '"seats": "A"', /this text is a plural/],
  ['a plural in the older format', '"seats_plural": "A"', /choose the format "i18next JSON v4"/],
  [
    'only the English plural forms',
    '"seats_one": "A", "seats_other": "{{count}}"',
    /Missing plural forms: _zero .*_two .*_few \(for 3, 4, 5\); _many/,
  ],
])('check names %s, with its file, line and fix', async (_, entry, reason) => {
  const project = smallProject();
  project.write('locales/ar/common.json', `{\n${entry}\n}`);
  const { code, output } = await project.run('check', 'ar');
  expect(code).toBe(1);
  expect(output).toMatch(/^error {2}locales\/ar\/common.json:2\b.*\n.+\n {2}Fix: /);
  expect(output).toMatch(reason);
});

test('problems are listed from the top of the file down', async () => {
  const project = smallProject();
  project.write('locales/fr/common.json', '{\n"welcom": "A",\n"thanks": "Merci"\n}');
  expect((await project.run('check', 'fr')).output).toMatch(/json:2 .*json:3 /s);
});

test('a file pasted with the fence around it says what to keep', async () => {
  const project = smallProject();
  project.write('locales/fr/common.json', '```json\n{}\n```');
  expect((await project.run('check', 'fr')).output).toContain('it does not start with {');
});

test('a file in a legacy encoding is refused with the cause', async () => {
  const project = smallProject();
  project.write('locales/fr/common.json', Buffer.from('{\n"welcome": "Été"}', 'latin1'));
  expect((await project.run('check', 'fr')).output).toMatch(/common.json:2\n.*legacy encoding/);
});

test.each(['comon.json', 'common.json.txt'])(
  'a file named %s gets its right name',
  async (name) => {
    const project = smallProject();
    project.writeJson(`locales/fr/${name}`, { welcome: 'Bienvenue' });
    expect((await project.run('check', 'fr')).output).toContain('Did you mean "common.json"?');
  },
);

test('a form may leave the number out only where it stands for no larger one', async () => {
  const project = smallProject();
  const many = '{{count, number}}';
  const seats = { seats_one: 'Un', seats_many: many, seats_other: many };
  project.writeJson('locales/fr/common.json', { ...seats, welcome: 'Chez {{firm}}' });
  project.writeJson('locales/ar/common.json', { ...seats, seats_few: 'Qalil' });
  expect((await project.run('check', 'fr')).output).toMatch(
    /shown for 0, 1.*No errors, 1 warning/s,
  );
  expect((await project.run('check', 'ar')).output).toMatch(
    /seats_few\n.*count, number\}\} is lost/,
  );
});

test('a terminal is not handed the control characters of a key', async () => {
  const project = smallProject();
  project.writeJson('locales/fr/common.json', { '\u001B[2J': 'A' });
  expect((await project.run('check', 'fr')).output).toContain('common:\\u001b[2J');
});

test('a removed record leaves its translations harmless, but a mistyped one fails the build', async () => {
  const project = copyProject();
  project.writeJson('locales/fr/services.json', { standards: { withdrawn: { name: 'Retirée' } } });
  const { warnings, locales } = await loadProject(project.root);
  expect(warnings.map(({ key }) => key)).toContain('services:standards.withdrawn.name');
  expect(locales).toHaveLength(1);

  project.editJson('src/content/standards.json', (json) => json.items.push('withdrawal'));
  project.editJson('locales/en/services.json', (json) => {
    json.standards = { ...json.standards, withdrawal: { name: 'W', subject: 'Cash' } };
  });
  expect((await errorsOf(project))[0]?.fix).toContain('"services:standards.withdrawal.name"?');
});
