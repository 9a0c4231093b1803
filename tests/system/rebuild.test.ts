import { cpSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '#tests/support/built-files.ts';
import { temporaryFolder } from '#tests/support/clean-up.ts';
import { checkout, run } from '#tests/support/command.ts';
import { copySmallProject, openProject } from '#tests/support/project.ts';

test("a rebuild is a fresh build's bytes, after a text or the generator's own code changes", async () => {
  const code = openProject(temporaryFolder());
  const parts = 'src schema locales/en .cache/bundles vite.config.ts tsconfig.json';
  for (const part of [...parts.split(' '), 'package.json', 'package-lock.json'])
    cpSync(join(checkout, part), code.path(part), { recursive: true });
  symlinkSync(join(checkout, 'node_modules'), code.path('node_modules'));
  const project = copySmallProject();
  async function build(out: string) {
    const options = ['build', '--root', project.root, '--out', project.path(out)];
    const built = await run(process.execPath, [code.path('src/cli/afara.js'), ...options]);
    expect(built.code, built.output).toBe(0);
    return filesIn(project.path(out));
  }
  const timeOfHome = () => statSync(project.path('dist/index.html')).mtimeMs;

  const first = await build('dist');
  const [time, texts] = [timeOfHome(), project.read('locales/en/pages.json')];
  project.editJson('locales/en/pages.json', ({ industries }) => (industries.list += '!'));
  expect(await build('dist')).not.toEqual(first);
  project.write('locales/en/pages.json', texts);
  expect(await build('dist')).toEqual(first);

  // No name and no input of any file shows these two.
  for (const [file, from, to] of [
    ['src/generator/publish/compress.ts', 'at(8)', 'at(4)'],
    ['src/generator/media/preview.ts', 'quality: 80', 'quality: 60'],
  ] as const) {
    expect(code.read(file)).toContain(from);
    code.write(file, code.read(file).replace(from, to));
  }
  const afterCode = await build('dist');
  project.remove('.cache');
  expect(afterCode).toEqual(await build('fresh'));
  expect(afterCode).not.toEqual(first);
  expect(timeOfHome()).toBe(time);
});
