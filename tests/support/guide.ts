import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkout } from './command.ts';

const sections = readFileSync(join(checkout, 'docs/editing.md'), 'utf8').split(/^## /m);

/** The examples under a heading of the editor's guide, so that tests do just what it says. */
export function examplesUnder(heading: string) {
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/editing.md has no section "${heading}".`);
  return [...section.matchAll(/```json\n(.*?)```/gs)].map(([, json = '']) =>
    JSON.parse(json.startsWith('{') ? json : `{${json}}`),
  );
}
