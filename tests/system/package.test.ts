import { cpSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { interfaceNamespaces } from '#schema/text-keys.ts';
import { temporaryFolder } from '#tests/support/clean-up.ts';
import { checkout, run, startServer } from '#tests/support/command.ts';
import { contactForm, message } from '#tests/support/contact-form.ts';
import { field, openEditor, saveForm } from '#tests/support/editor.ts';
import { copySmallProject, openProject } from '#tests/support/project.ts';
import { inboxMessages } from '#tests/support/site.ts';
import { visit } from '#tests/support/visit.ts';
import manifest from '../../package.json' with { type: 'json' };

async function succeed(cwd: string, program: string, ...options: string[]) {
  const { code, stdout, output } = await run(program, options, { cwd });
  expect(code, output).toBe(0);
  return stdout;
}

async function pack(source: string) {
  const folder = temporaryFolder();
  const report = await succeed(folder, 'npm', 'pack', '--offline', '--json', source);
  const [{ filename, files }]: { filename: string; files: { path: string }[] }[] =
    JSON.parse(report);
  return { tarball: join(folder, filename), paths: files.map(({ path }) => path) };
}

/** Lays the package out as npm would, but links its dependencies, so no registry is asked. */
async function install(tarball: string, folder = temporaryFolder()) {
  const modules = join(folder, 'node_modules');
  mkdirSync(join(modules, 'afara'), { recursive: true });
  await succeed(join(modules, 'afara'), 'tar', '-xzf', tarball, '--strip-components=1');
  const link = (target: string, name: string) => {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(target, join(modules, name));
  };
  for (const name of Object.keys(manifest.dependencies))
    link(join(checkout, 'node_modules', name), name);
  link(join(modules, 'afara', manifest.bin.afara), '.bin/afara');
  return folder;
}

/** The fixture stands in for the firm's own content, beside the interface texts of today's code. */
async function installSmall(tarball: string, into?: string) {
  const folder = await install(tarball, into);
  const project = copySmallProject();
  for (const name of interfaceNamespaces) {
    cpSync(join(checkout, `locales/en/${name}.json`), project.path(`locales/en/${name}.json`));
  }
  for (const part of ['src/content', 'locales']) {
    rmSync(join(folder, 'node_modules/afara', part), { recursive: true });
    cpSync(project.path(part), join(folder, 'node_modules/afara', part), { recursive: true });
  }
  return folder;
}

let packed: Awaited<ReturnType<typeof pack>>;
let folder: string;
let server: Awaited<ReturnType<typeof startServer>>;

const afaraIn = (cwd: string, ...options: string[]) =>
  run(join(cwd, 'node_modules/.bin/afara'), options, { cwd });

beforeAll(async () => {
  packed = await pack(checkout);
  folder = await installSmall(packed.tarball);
  server = await startServer(join(folder, 'node_modules/.bin/afara'), ['serve'], {
    cwd: folder,
    environment: { PORT: '0' },
  });
});

test('installed in an empty folder, afara serve serves the site with its local inbox', async () => {
  const page = await visit('/contact', { site: server });
  const form = contactForm(page);
  await form.send({ ...message, subject: 'From the package' });
  await form.thanks.waitFor();
  expect(inboxMessages({ inbox: join(folder, '.inbox') })).toMatchObject([
    { subject: 'From the package' },
  ]);
  await expect.poll(() => server.printed.stdout).toContain('subject: From the package');
});

test('installed in an empty folder, afara a11y audits a URL', async () => {
  const options = [
    '--url',
    server.url,
    '--page',
    '/account-deletion',
    '--state',
    'rest',
    '--width',
    '1280',
  ];
  await succeed(folder, 'npx', '--offline', '--no', '--', 'afara', 'a11y', ...options);
  expect(readdirSync(join(folder, 'a11y-report'))).toContain('report.html');
});

test('work goes into a project that init starts, which an upgrade leaves whole and building', async () => {
  const project = openProject(await installSmall(packed.tarball));
  project.write('ha.csv', 'key,translation\ncommon:nav.home,Gida\n');
  const importHausa = () => afaraIn(project.root, 'locales', 'import', 'ha', 'ha.csv');
  expect(await importHausa()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('afara init'),
  });
  expect(await afaraIn(project.root, 'init')).toMatchObject({ code: 0 });
  expect(await importHausa()).toMatchObject({ code: 0 });

  // To the project, a text that it lacks is one that the new version has added.
  project.editJson('locales/en/common.json', ({ nav }) => delete nav.skip);
  project.remove('node_modules');
  await installSmall(packed.tarball, project.root);
  cpSync(join(folder, 'node_modules/afara/.cache'), project.path('node_modules/afara/.cache'), {
    recursive: true,
  });
  expect(await afaraIn(project.root, 'build')).toMatchObject({ code: 0 });
  expect(project.read('dist/ha/index.html')).toContain('Gida');
  expect(project.has(join('src/content', project.readJson('src/content/site.json').$schema))).toBe(
    true,
  );
});

test('where the package is the project, a missing interface text stops check and build alike', async () => {
  const project = openProject(await installSmall(packed.tarball));
  project.editJson('node_modules/afara/locales/en/common.json', ({ nav }) => delete nav.skip);
  for (const command of [['locales', 'check'], ['build']]) {
    expect(await afaraIn(project.root, ...command)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('locales/en/common.json  common:nav.skip'),
    });
  }
});

test("the package holds none of a developer's settings, messages or builds", () => {
  expect(packed.paths).toEqual(
    expect.arrayContaining(['src/content/site.json', 'locales/en/common.json']),
  );
  expect(packed.paths.filter((path) => /^(\.env$|\.inbox|\.cache|dist|tests)/.test(path))).toEqual(
    [],
  );
});

// For a git URL, npm clones the repository and packs the clone.
test('a git URL gives the same package as npm pack', async () => {
  const [repository, clone] = [temporaryFolder(), temporaryFolder()];
  for (const path of [...packed.paths, '.gitignore', '.gitattributes'])
    cpSync(join(checkout, path), join(repository, path));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await succeed(repository, 'git', 'init');
  await succeed(repository, 'git', 'add', '.');
  await succeed(repository, 'git', ...author, 'commit', '--no-gpg-sign', '-m', 'Copy');
  await succeed(clone, 'git', 'clone', `file://${repository}`, '.');
  expect((await pack(clone)).paths).toEqual(packed.paths);
});

test('in a project of its own, a field that is added to a schema appears in the editor', async () => {
  const project = openProject(await installSmall(packed.tarball));
  const program = project.path('node_modules/.bin/afara');
  expect(await run(program, ['edit'], { cwd: project.root })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('afara init'),
  });
  await afaraIn(project.root, 'init');
  const schema = 'node_modules/afara/schema/collections/roles.ts';
  const added = "mentorName: optional(line('Who guides an intern.')), startsOn: date.optional(),";
  project.write(
    schema,
    project
      .read(schema)
      .replace('import {', 'import { date, optional,')
      .replace('...pictured,', `...pictured, ${added}`),
  );

  const editor = await startServer(program, ['edit', '--url-only'], {
    cwd: project.root,
    environment: { PORT: '0' },
  });
  const page = await openEditor(editor, '/edit/roles/items/data-analyst');
  await field(page, 'Mentor name').fill('The head of data');
  await field(page, 'Starts on').fill('2030-01-07');
  expect(await page.getByText('Who guides an intern.').isVisible()).toBe(true);
  await saveForm(page);
  expect(project.readJson('locales/en/careers.json').roles['data-analyst'].mentorName).toBe(
    'The head of data',
  );
  expect(project.read('src/content/roles.json')).toContain('"startsOn": "2030-01-07"');
});
