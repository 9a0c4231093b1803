import { join, resolve } from 'node:path';
import { packageFolder } from '#project/settings.ts';
import { startProject } from '#project/starter.ts';
import { countOf } from '#project/problems.ts';
import { print } from './print.ts';

export async function runInit(folder: string): Promise<void> {
  const root = resolve(folder);
  const { copied, kept, addedTo } = await startProject(root);
  print([
    ...kept.map((file) => `kept      ${file}  (it was already there)`),
    ...addedTo.map((file) => `added to  ${file}`),
    `Copied ${countOf(copied.length, 'file')} into ${root}. They are yours: an upgrade leaves them alone.`,
    '',
    'Next:',
    '  npx afara edit    opens the editor in your browser',
    '  npx afara start   builds the site and serves it',
    '  npx afara check   lists what is left to do before you publish',
    '',
    `The facts are in src/content, and the words in locales/en. The guide is ${join(packageFolder, 'docs/editing.md')}`,
  ]);
}
