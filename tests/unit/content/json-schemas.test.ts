import { expect, test } from 'vitest';
import { jsonSchemaOf } from '#build/content/json-schemas.ts';
import { contentNames } from '#build/content/read-content.ts';

test.each(contentNames)('schema/json/%s.json is current ("npm run schemas")', async (name) => {
  const saved = await import(`../../../schema/json/${name}.json`);
  expect(saved.default).toEqual(jsonSchemaOf(name));
});
