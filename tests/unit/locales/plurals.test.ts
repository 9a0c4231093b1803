import { expect, test } from 'vitest';
import { addTexts, createTranslator, translate } from '#i18n/translator.ts';

const key = 'pages:blog.shown';
const forms = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [`${key}_${name}`, `${name} {{count, number}}`]));

test.each([
  ['fr', forms('one', 'many', 'other'), 0, 'one 0'],
  ['fr', forms('zero', 'one', 'many', 'other'), 0, 'zero 0'],
  ['de', forms('one', 'other'), 1200, 'other 1.200'],
  // As in a browser whose rules for the language differ from those that the build had.
  ['de', forms('other'), 1, 'other 1'],
])('in %s, with %o, %i is "%s"', (tag, own, count, text) => {
  const translator = createTranslator(tag, 'Firm');
  addTexts(translator, { own, fallback: forms('zero', 'one', 'other') });
  expect(translate(translator, key, { count })).toEqual({ text, fallback: false });
});

test('a plural that falls back follows the rules and the digits of English', () => {
  const translator = createTranslator('ar-EG', 'Firm');
  addTexts(translator, { own: {}, fallback: forms('one', 'other') });
  expect(translate(translator, key, { count: 2 })).toEqual({ text: 'other 2', fallback: true });
});
