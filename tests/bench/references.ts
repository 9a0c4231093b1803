import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hostFileNames } from '#generator/publish/host-files.ts';
import { writeSite, type OutputFiles } from '#generator/publish/write-site.ts';
import { temporaryFolder } from '../support/clean-up.ts';

/** Compressed like our own site, so that the same server treats them all alike. */
async function publish(files: OutputFiles) {
  const folder = join(temporaryFolder(), 'dist');
  files.set(hostFileNames.rules, () => JSON.stringify({ base: '', headers: {} }));
  await writeSite(folder, files);
  return folder;
}

const bareStart = `<!DOCTYPE html><html lang="en"><meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1"><title>Bare</title>
  <link rel="icon" href="data:,">`;

export function floorSite() {
  const page = `${bareStart}<p>One paragraph is the least that a page can be.</p>`;
  return publish(new Map([['index.html', () => page]]));
}

/** Each page's own text, with no style, script or picture. */
export function bareSite(built: string, paths: string[]) {
  function bare(path: string) {
    const body = /<body>.*<\/body>/s.exec(readFileSync(join(built, path, 'index.html'), 'utf8'));
    const text = String(body)
      .replaceAll(/<(script|svg|video)\b.*?<\/\1>|<(img|source|link)\b[^>]*>|<!--.*?-->/gs, '')
      .replaceAll(/ (class|style|data-[\w-]+)="[^"]*"/g, '');
    return bareStart + text;
  }
  return publish(new Map(paths.map((path) => [join('.', path, 'index.html'), () => bare(path)])));
}

/** Docusaurus's classic template. It is kept between runs, since installing it takes minutes. */
export async function peerSite() {
  const home = join(tmpdir(), 'afara-bench-peer');
  const project = join(home, 'site');
  const built = join(project, 'build');
  if (!existsSync(join(built, 'index.html'))) {
    console.log(`Installing Docusaurus into ${home}`);
    rmSync(home, { recursive: true, force: true });
    mkdirSync(home);
    const create = ['--yes', 'create-docusaurus@3', 'site', 'classic', '--javascript', '-p', 'npm'];
    execFileSync('npx', create, { cwd: home, stdio: 'inherit' });
    execFileSync('npm', ['run', 'build'], { cwd: project, stdio: 'inherit' });
  }

  const names = readdirSync(built, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(built, name)).isFile());
  const manifest = readFileSync(
    join(project, 'node_modules/@docusaurus/core/package.json'),
    'utf8',
  );
  return {
    version: String(JSON.parse(manifest).version),
    folder: await publish(
      new Map(files.map((name) => [name, () => readFileSync(join(built, name))])),
    ),
  };
}
