import { expect, test } from 'vitest';
import { largeTextProblems } from '#tests/support/large-text.ts';
import { visit } from '#tests/support/visit.ts';

test.each([
  ['every layout of section', '/events/security-week'],
  ['a table and code', '/blog/Backups'],
  ['fees and dates', '/training'],
  ['cohorts', '/training/software_development'],
])('a page with %s, a wordmark and an announcement reflows with large text', async (_, path) => {
  expect(await largeTextProblems(await visit(path, { width: 320 }))).toEqual([]);
});
