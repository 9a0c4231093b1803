import { expect, test } from 'vitest';
import { readAccess } from '#audit/access.ts';
import { runAfara } from '#tests/support/command.ts';

const hideWith = (password: string) =>
  readAccess({}, { A11Y_USER: 'qa', A11Y_PASSWORD: password }).hide;

test.each([
  [
    'cut short by an excerpt',
    'a-long-token-of-staging',
    '<a id="a-long-token-o…',
    '<a id="[hidden]…',
  ],
  ['as a form sends it', 'pa55 word!', '/in?p=pa55+word%21', '/in?p=[hidden]'],
  ['but not inside other words', 'test', '/latest/contest?p=test', '/latest/contest?p=[hidden]'],
])('a secret is hidden %s', (_, secret, text, shown) => {
  expect(hideWith(secret)(text)).toBe(shown);
});

test("of a browser's cookies, a short word is a setting and no secret", () => {
  const { hide } = readAccess({ header: ['Cookie: id=abcdefghijkl; pin=4821; role=admin'] }, {});
  expect(hide('/admin?id=abcdefghijkl&pin=4821')).toBe('/admin?id=[hidden]&pin=[hidden]');
});

test('a mistyped option is named without its value', async () => {
  const { stderr } = await runAfara(['a11y', '--headers=X-Token: s3cret']);
  expect(stderr).toContain("unknown option '--headers'");
  expect(stderr).not.toContain('s3cret');
});
