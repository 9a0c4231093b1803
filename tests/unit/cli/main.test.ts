import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callAfara } from '#tests/support/call.ts';
import { temporaryFolder } from '#tests/support/clean-up.ts';
import { afara, runAfara, startServer } from '#tests/support/command.ts';
import { copyProject } from '#tests/support/project.ts';
import { writeTinyBuild } from '#tests/support/tiny-build.ts';

test('--help lists the commands, and --version gives the version', async () => {
  const help = await callAfara(['--help']);
  expect(help.code).toBe(0);
  for (const name of [
    'start',
    'build',
    'release',
    'check',
    'serve',
    'init',
    'rename',
    'locales',
    'a11y',
  ]) {
    expect(help.stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
  }
  expect((await callAfara(['build', '--help'])).stdout).toContain('--release');
  expect(await runAfara(['--version'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^afara\/\d+\.\d+\.\d+/),
  });
});

test.for([
  [[], 'Usage: afara'],
  [['biuld'], 'Did you mean build?'],
  [['build', '--fast'], "unknown option '--fast'"],
  [['build', '--out'], 'argument missing'],
  [['build', '--out', '--release'], '--out needs a value'],
  [['locales'], 'Usage: afara locales'],
  [['locales', 'export', 'ha'], "missing required argument 'file'"],
  [['locales', 'add', 'ha', 'ig'], 'too many arguments'],
  [['build', '--release', '--pseudo'], 'never holds pseudo-locales'],
  [['build', '--root', 'tests'], 'is not a project'],
  [['serve', '--port', '70000'], '"70000" is not a port'],
] as const)('afara %j is refused with its reason, and exit code 2', async ([options, reason]) => {
  const { code, stderr } = await callAfara([...options]);
  expect(code).toBe(2);
  expect(stderr).toContain(reason);
  expect(stderr).not.toMatch(/^ +at /m);
});

test('a build never replaces a folder of other files', async () => {
  const out = temporaryFolder();
  writeFileSync(join(out, 'letter.txt'), 'Dear Sir');
  expect(await runAfara(['build', '--out', out])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not an earlier build'),
  });
  expect(readdirSync(out)).toEqual(['letter.txt']);
});

test("serve takes PORT from the project's .env, and prints a URL that works", async () => {
  const project = copyProject();
  project.write('.env', 'PORT=0');
  const options = [afara, 'serve', '--out', await writeTinyBuild()];
  const { url } = await startServer(process.execPath, options, { cwd: project.root });
  expect(new URL(url).port).not.toBe('3000');
  expect(await (await fetch(url)).text()).toBe('<h1>Home</h1>');
});

test('an option may stand before its command', async () => {
  const { code, stdout } = await runAfara(['--root', copyProject().root, 'locales', 'status']);
  expect(code).toBe(0);
  expect(stdout).toContain('English is the only language');
});
