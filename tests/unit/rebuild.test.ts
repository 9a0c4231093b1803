import { readFileSync } from 'node:fs';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import type { Bundle } from '#generator/bundle/bundle.ts';
import { buildRecord } from '#generator/publish/build-record.ts';
import { pathsWritten, writeSite } from '#generator/publish/write-site.ts';
import { forRelease } from '#generator/release.ts';
import { siteFiles } from '#generator/site-files.ts';
import { planSite } from '#generator/site-plan.ts';
import { loadProject } from '#project/project.ts';
import { readSettings, type Environment } from '#project/settings.ts';
import { filesIn, hashOf } from '#tests/support/built-files.ts';
import { addLanguages } from '#tests/support/growth.ts';
import { releaseSettings, removeRecords } from '#tests/support/owner.ts';
import { emptyBundle } from '#tests/support/planned.ts';
import { withAnnouncement } from './identity/support.ts';

// Each test changes the project further, and builds over the last one's site.
const project = withAnnouncement();
const out = project.path('dist');
const how = { environment: {} as Environment, release: false, styles: '' };

/** Builds, and gives the paths that were rendered, and the files that a fresh build would write. */
async function rebuild() {
  const rendered: string[] = [];
  const bundle: Bundle = {
    ...emptyBundle,
    assetsOf: () => ({ scripts: [], sheets: [], styles: how.styles }),
    async prerender(data, path) {
      rendered.push(path);
      return hashOf(JSON.stringify([data, path]));
    },
  };
  const loaded = await loadProject(project.root);
  const settings = readSettings(how.environment);
  const plan = await planSite(how.release ? forRelease(loaded) : loaded, settings);
  const files = siteFiles(plan, bundle);
  await writeSite(out, files, { record: buildRecord(project.root, '') });
  return { rendered: [...rendered], files };
}

function unpacked(file: string) {
  const bytes = readFileSync(file);
  if (file.endsWith('.br')) return hashOf(brotliDecompressSync(bytes));
  return hashOf(file.endsWith('.gz') ? gunzipSync(bytes) : bytes);
}

async function writeLogo(background: string) {
  const image = sharp({ create: { width: 64, height: 64, channels: 3, background } });
  project.write('src/content/media/logo.png', await image.png().toBuffer());
}

let last: Record<string, string>;
beforeAll(async () => {
  vi.setSystemTime('2024-09-01T09:00Z');
  await writeLogo('red');
  project.editJson('src/content/site.json', (site) => (site.logo = 'logo.png'));
  project.write('src/content/public/list.txt', 'One');
  await rebuild();
  last = filesIn(out, unpacked);
});
afterAll(() => void vi.useRealTimers());

test('later on the same day in Lagos, one changed text renders one page', async () => {
  vi.setSystemTime('2024-09-01T22:59:59.999Z');
  project.editJson('locales/en/pages.json', ({ industries }) => (industries.list += '!'));
  expect((await rebuild()).rendered).toEqual(['/industries']);
  last = filesIn(out, unpacked);
});

const english = (name: string, edit: Parameters<typeof project.editJson>[1]) => () =>
  project.editJson(`locales/en/${name}.json`, edit);

test.each<[string, () => unknown]>([
  ['a text', english('pages', ({ industries }) => (industries.list += '?'))],
  ['a shared text', english('common', ({ footer }) => (footer.tagline += '!'))],
  ['a fact', () => project.editJson('src/content/site.json', (site) => (site.firm += ' Two'))],
  ['a release', () => (how.release = true)],
  ['a setting', () => (how.environment = releaseSettings)],
  ['a photo', () => writeLogo('blue')],
  ['a public file', () => project.write('src/content/public/list.txt', 'Two')],
  ['a new language', () => addLanguages(project, 1, 2)],
  ['a removed language', () => project.remove('locales/af')],
  ['a removed record', () => removeRecords(project, 'roles', ['careers', 'roles'], (_, at) => !at)],
  ['the end of a cohort', () => vi.setSystemTime('2025-01-01T09:00Z')],
  ['the start of an announcement', () => vi.setSystemTime('2031-03-01T09:00Z')],
  ['new styles', () => (how.styles = 'p{margin:0}')],
])('after %s, a rebuild is the same as a fresh build', async (_, change) => {
  await change();
  const { files } = await rebuild();
  const fresh: Record<string, string> = {};
  for (const [path, make] of files) {
    const hash = hashOf(await make());
    for (const written of pathsWritten(new Map([[path, make]]))) fresh[written] = hash;
  }
  expect(fresh).not.toEqual(last);
  last = filesIn(out, unpacked);
  expect(last).toEqual(fresh);
});
