import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildRecord } from '#generator/publish/build-record.ts';
import { pathsWritten, writeSite } from '#generator/publish/write-site.ts';
import { serveFolder } from '#tests/support/build.ts';
import { filesIn } from '#tests/support/built-files.ts';
import { temporaryFolder } from '#tests/support/clean-up.ts';
import { rawRequest, tinyBuildFiles } from '#tests/support/tiny-build.ts';

/** A tiny site, built once, with one page that is slow to make. */
async function builtSite() {
  const root = temporaryFolder();
  const out = join(root, 'dist');
  const render = vi.fn<(text: string) => string>((text) => `<p>${text}</p>`);
  const filesWith = (text = 'One') =>
    tinyBuildFiles().set(
      'page.html',
      Object.assign(() => render(text), { inputs: async () => text }),
    );
  const build = (files = filesWith(), code = 'code') =>
    writeSite(out, files, { record: buildRecord(root, code) });
  await build();
  render.mockClear();
  const [page, record] = [join(out, 'page.html'), join(root, '.cache/builds/last')];
  return { root, out, page, record, render, filesWith, build, fresh: filesIn(out) };
}

const timesIn = (out: string) => filesIn(out, (file) => fs.statSync(file).mtime.toISOString());

function onLink(link: typeof fs.linkSync) {
  const disk = vi.spyOn(fs, 'linkSync').mockImplementation(link);
  syncBuiltinESMExports();
  onTestFinished(() => {
    disk.mockRestore();
    syncBuiltinESMExports();
  });
}

test('a page is made again only when its inputs or the code change', async () => {
  const { page, render, filesWith, build } = await builtSite();
  await build();
  await build();
  expect(render).not.toHaveBeenCalled();
  await build(filesWith('Two'));
  expect(fs.readFileSync(page, 'utf8')).toBe('<p>Two</p>');
  render.mockReturnValue('New');
  await build(filesWith('Two'), 'other code');
  expect(fs.readFileSync(page, 'utf8')).toBe('New');
});

test('the site holds just the files that are counted against the hosts’ limits', async () => {
  const { out, filesWith, build } = await builtSite();
  await build();
  expect(Object.keys(filesIn(out)).toSorted()).toEqual(pathsWritten(filesWith()).toSorted());
});

test('a file that had no compressed copies gets them', async () => {
  const { out, filesWith, build, fresh } = await builtSite();
  const files = filesWith();
  files.get('page.html')!.uncompressed = true;
  await build(files);
  await build();
  expect(filesIn(out)).toEqual(fresh);
});

const damages: [string, (file: string) => unknown][] = [
  ['cut short', (file) => fs.truncateSync(file, 3)],
  ['deleted', (file) => fs.rmSync(file)],
  [
    'edited, keeping its size and time',
    (file) => {
      const { size, atimeMs, mtimeMs } = fs.statSync(file);
      fs.writeFileSync(file, 'x'.repeat(size));
      fs.utimesSync(file, atimeMs / 1000, mtimeMs / 1000);
    },
  ],
  [
    'made a folder',
    (file) => {
      fs.rmSync(file);
      fs.mkdirSync(file);
    },
  ],
];

test.each(damages)('a file of the last build that was %s is made again', async (_, harm) => {
  const { out, build, fresh } = await builtSite();
  for (const name of ['page.html', 'index.html.br', 'about.html.gz', 'media/tour-1a2b.mp4'])
    harm(join(out, name));
  await build();
  expect(filesIn(out)).toEqual(fresh);
});

test.each(damages)('a record that was %s costs one full build', async (_, harm) => {
  const { out, record, render, build, fresh } = await builtSite();
  harm(record);
  await build();
  await build();
  expect(render).toHaveBeenCalledOnce();
  expect(filesIn(out)).toEqual(fresh);
});

test('a project that cannot keep a record still builds', async () => {
  const { out, page, filesWith, fresh } = await builtSite();
  // Permissions do not stop root, but nobody can make a folder inside a file.
  await writeSite(out, filesWith(), { record: buildRecord(page, 'code') });
  expect(filesIn(out)).toEqual(fresh);
});

test('permissions that were changed by hand are not kept', async () => {
  const { page, build } = await builtSite();
  const { mode } = fs.statSync(page);
  fs.chmodSync(page, 0o400);
  await build();
  expect(fs.statSync(page).mode).toBe(mode);
});

test('a disk with no hard links keeps the files and their times too', async () => {
  const { out, render, build, fresh } = await builtSite();
  for (const name of Object.keys(fresh)) fs.utimesSync(join(out, name), 1000.25, 1000.25);
  const times = timesIn(out);
  onLink(() => {
    throw new Error('EPERM');
  });
  await build();
  expect([filesIn(out), timesIn(out)]).toEqual([fresh, times]);
  expect(render).not.toHaveBeenCalled();
});

test("a rival's file that arrives after the check is neither taken nor written to", async () => {
  const { root, out, build, fresh } = await builtSite();
  const [link, theirs] = [fs.linkSync, join(root, 'theirs')];
  fs.writeFileSync(theirs, 'Theirs');
  onLink((_, to) => link(theirs, to));
  await build();
  expect(filesIn(out)).toEqual(fresh);
  expect(fs.readFileSync(theirs, 'utf8')).toBe('Theirs');
});

test('a failed rebuild leaves the last site as it was, and still of use', async () => {
  const { out, render, filesWith, build, fresh } = await builtSite();
  const files = filesWith('Two').set('broken.html', () => Promise.reject(new Error('Broken')));
  await expect(build(files)).rejects.toThrow('Broken');
  expect(filesIn(out)).toEqual(fresh);
  render.mockClear();
  await build();
  expect(render).not.toHaveBeenCalled();
});

test.for(['code', 'other code'])(
  'after a build by %s, a returning visitor gets only what changed',
  async (code) => {
    const { out, page, filesWith, build } = await builtSite();
    const { url } = await serveFolder(out);
    const visitors = ['/about', '/page.html', '/media/tour-1a2b.mp4'].flatMap((path) =>
      ['br', 'identity'].map(async (encoding) => {
        const headers = { 'accept-encoding': encoding };
        const { etag } = (await rawRequest(url, path, { headers })).headers;
        return () => rawRequest(url, path, { headers: { ...headers, 'if-none-match': etag } });
      }),
    );
    const returns = await Promise.all(visitors);
    // nginx's ETag has only the size, which stays the same here, and whole seconds.
    const second = () => Math.floor(fs.statSync(page).mtimeMs / 1000);
    const before = second();

    await build(filesWith('Two'), code);
    const answers = await Promise.all(returns.map((again) => again()));
    expect(answers.map(({ status }) => status)).toEqual([304, 304, 200, 200, 304, 304]);
    expect(second()).toBeGreaterThan(before);
  },
);
