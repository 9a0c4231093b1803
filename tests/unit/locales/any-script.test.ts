import { describe, expect, test } from 'vitest';
import { DateTime } from '#schema/values.ts';
import { coverageLines } from '#cli/coverage.ts';
import { scriptStyles } from '#generator/document/script-styles.ts';
import { formatsOf } from '#generator/formats.ts';
import { forRelease } from '#generator/release.ts';
import { loadProject, type Project } from '#project/project.ts';
import { copySmallProject } from '#tests/support/project.ts';
import { smallProject } from './translator.ts';

describe('a plural', () => {
  function withSeats(tag: string, forms: Record<string, string>) {
    const project = smallProject();
    const texts = Object.entries(forms).map(([form, text]) => [`seats_${form}`, text]);
    project.writeJson(`locales/${tag}/common.json`, Object.fromEntries(texts));
    return { ...project.language(tag), status: project.statusOf(tag, 'common:seats') };
  }
  const counted = (...forms: string[]) =>
    Object.fromEntries(forms.map((form) => [form, `{{count, number}} ${form}`]));

  test.each([
    ['ru', ['one', 'few', 'many'], 'other', 'many'],
    ['pl', ['one', 'few', 'many'], 'other', 'many'],
    ['cs', ['one', 'few', 'other'], 'many', 'other'],
    ['it', ['one', 'other'], 'many', 'other'],
    ['fr', ['one', 'other'], 'many', 'other'],
  ])('in %s needs only %j, and fills "%s" from "%s"', (tag, forms, filled, from) => {
    const { problems, catalogue, status } = withSeats(tag, counted(...forms));
    expect({ problems, status }).toEqual({ problems: [], status: 'translated' });
    expect(catalogue[`common:seats_${filled}`]).toBe(`{{count, number}} ${from}`);
  });

  test('still needs each form that a whole number takes', () => {
    expect(withSeats('ru', counted('one', 'many')).problems).toMatchObject([
      { severity: 'error', message: 'Missing plural forms: _few (for 2, 3, 4).' },
    ]);
  });

  test.each([
    ['ru', ['few', 'many'], ['This form is shown for 1, 21, 31, but does not say which.']],
    ['fr', ['other'], ['This form is shown for 0, 1, but does not say which.']],
    ['fr', ['zero', 'other'], []],
    ['de', ['other'], []],
  ])('in %s beside %j, "one" with no count gives %j', (tag, forms, messages) => {
    const { problems } = withSeats(tag, { ...counted(...forms), one: 'One' });
    expect(problems.map(({ message }) => message)).toEqual(messages);
  });
});

test('a language is published once it has a text, and released once it is no draft', async () => {
  const copy = copySmallProject();
  copy.writeJson('locales/eu/common.json', {});
  copy.writeJson('locales/ig/common.json', { nav: { home: 'Ụlọ' } });
  copy.writeJson('locales/ha/common.json', { nav: { home: 'Gida' } });
  copy.writeJson('locales/ha.settings.json', { draft: true });
  const project = await loadProject(copy.root);
  const tagsOf = ({ locales }: Project) => locales.map(({ language }) => language.tag);
  expect(tagsOf(project)).toEqual(['en', 'ha', 'ig']);
  expect(tagsOf(forRelease(project))).toEqual(['en', 'ig']);
  expect(project.warnings).toContainEqual(
    expect.objectContaining({
      file: 'locales/eu',
      message: expect.stringContaining('not published'),
    }),
  );
  expect(coverageLines(project.coverage)).toEqual([
    expect.stringMatching(/^eu .*: 0 of \d+ texts translated \(0%\), 0 outdated$/),
    expect.stringMatching(/^ha .*: 1 of .* a draft, which a release leaves out$/),
    expect.stringMatching(/^ig .*: 1 of .* outdated$/),
  ]);
});

test.each(['yo', 'ha', 'ig', 'pcm', 'ff', 'kr', 'tiv', 'ibb', 'efi', 'bin'])(
  'in %s, a time has its two-digit minutes, and a duration whole words',
  (tag) => {
    const word = (kind: DateTime['kind'], iso: string) =>
      formatsOf(tag).time(new DateTime(kind, iso)).text;
    expect([word('time', '09:00'), word('time', '14:05')]).toEqual(['09:00', '14:05']);
    expect(word('duration', 'P1W')).toMatch(/^(1 \p{L}{3,}|\p{L}{3,} 1)$/u);
    expect(word('date', '2026-03-05')).toMatch(/^5 \p{L}{3}.* 2026$/u);
  },
);

test.each([
  ['ur', '2.2'],
  ['pa-Arab', '2.2'],
  ['ar', '1.45'],
  ['hi', '1.45'],
  ['pa', '1.45'],
  ['zh', '1.3'],
  ['yo', undefined],
])('the line height of %s follows its script: %s', (tag, height) => {
  expect(/line-height:([\d.]+)/.exec(scriptStyles({ tag, direction: 'ltr' }))?.[1]).toBe(height);
});

test('a language that its settings turn right to left gets taller lines', () => {
  expect(scriptStyles({ tag: 'ha', direction: 'rtl' })).toContain('line-height:1.45');
});
