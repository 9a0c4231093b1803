import { mkdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { InlineConfig, Manifest, ManifestChunk } from 'vite';
import type { Prerenderer } from '#schema/page-data.ts';
import { cacheFolder, fingerprint } from '#project/cache.ts';
import { packageFolder } from '#project/settings.ts';
import { codeFingerprint } from '../code-fingerprint.ts';
import type { OutputFiles } from '../publish/write-site.ts';
import { cachedFolder } from './folder-cache.ts';

export type PageAssets = {
  scripts: string[];
  /** To inline, which paints sooner than any request could. */
  styles: string;
  /** The files of those styles that a script would otherwise fetch. */
  sheets: string[];
};

/** The compiled code of the site. URLs are relative to the site's root. */
export type Bundle = Prerenderer & {
  id: string;
  /** Of the compiled prerenderer, which holds its libraries as they were installed. */
  prerenderId?: string;
  headScript: string;
  workerScript: string;
  entry: string;
  /** What a page needs besides the entry, given its files under `src`. */
  assetsOf: (files: string[]) => PageAssets;
  files: OutputFiles;
};

/** As a script's first line, has Chromium compile it as it arrives, not in the middle of hydration. */
const compileHint = '//# allFunctionsCalledOnLoad\n';

/** Changes whenever the scripts or styles could. */
function sourceFingerprint(): string {
  const folders = ['app', 'pages', 'sections', 'ui', 'i18n', 'generator/bundle'];
  return codeFingerprint(['schema', ...folders.map((name) => `src/${name}`)]);
}

/** Imported, since Vite's own loader writes a file, on which `tsx watch` would restart for ever. */
export async function viteConfig(
  command: 'build' | 'serve',
  overrides: InlineConfig,
): Promise<InlineConfig> {
  const [{ mergeConfig }, { default: config }] = await Promise.all([
    import('vite'),
    import('../../../vite.config.ts'),
  ]);
  const mode = command === 'build' ? 'production' : 'development';
  return mergeConfig(
    { ...config({ command, mode }), configFile: false, logLevel: 'warn' },
    overrides,
  );
}

/** Builds each of these environments of `vite.config.ts` into a folder of its name. */
export async function compile(folder: string, names: string[]): Promise<void> {
  const { createBuilder } = await import('vite');
  for (const name of names) {
    // The files are written here, since the bundler reports a full disk as a crash of its own.
    const environments = { [name]: { build: { write: false } } };
    const builder = await createBuilder(await viteConfig('build', { environments }));
    const environment = builder.environments[name];
    if (!environment) continue;
    const built = await builder.build(environment).catch((cause: Error & { errors?: Error[] }) => {
      // The bundler's own message buries each error in its stack.
      throw new Error((cause.errors ?? [cause]).map(({ message }) => message).join('\n'), {
        cause,
      });
    });
    for (const file of [built].flat().flatMap((each) => ('output' in each ? each.output : []))) {
      const path = join(folder, name, file.fileName);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, file.type === 'chunk' ? file.code : file.source);
    }
  }
}

/** These chunks and all that they import. Each follows its imports, as its styles must. */
function withImports(
  manifest: Manifest,
  names: string[],
  seen = new Set<string>(),
): ManifestChunk[] {
  return names.flatMap((name) => {
    const chunk = manifest[name];
    if (!chunk) throw new Error(`The bundle has no script for ${name}.`);
    if (seen.has(name)) return [];
    return [...withImports(manifest, chunk.imports ?? [], seen.add(name)), chunk];
  });
}

/** Compiles the code only when it has changed, so that an edit to content or text builds quickly. */
export async function loadBundle(onProgress?: (step: string) => void): Promise<Bundle> {
  const id = sourceFingerprint();
  const folder = join(cacheFolder(packageFolder, 'bundles'), id);
  const texts = await cachedFolder(folder, (empty) => {
    onProgress?.('Compiling the scripts and styles');
    // Whatever the caller's shell says, visitors get React's production build.
    process.env.NODE_ENV = 'production';
    return compile(empty, ['client', 'ssr', 'head', 'worker']);
  });

  const read = (file: string): string => texts.get(file) ?? '';
  const manifest = JSON.parse(read('client/manifest.json')) as Manifest;
  const assets = [...texts.keys()].flatMap((file) => /^client\/(assets\/.*)/.exec(file)?.[1] ?? []);
  // An import would pass through tsx, which takes several times as long over so large a file.
  const server = createRequire(import.meta.url)(join(folder, 'ssr/server.mjs')) as Prerenderer;
  const entryName = Object.keys(manifest).find((name) => manifest[name]?.isEntry) ?? '';
  const { file: entry = '', css: shellSheets = [] } = manifest[entryName] ?? {};

  function assetsOf(files: string[]): PageAssets {
    const chunks = withImports(manifest, [entryName, ...files.map((file) => `src/${file}`)]);
    const sheets = [...new Set(chunks.flatMap(({ css }) => css ?? []))];
    return {
      scripts: chunks.map(({ file }) => file).filter((file) => file !== entry),
      styles: sheets.map((file) => read(`client/${file}`).trim()).join(''),
      sheets: sheets.filter((file) => !shellSheets.includes(file)),
    };
  }

  return {
    id,
    prerenderId: fingerprint(read('ssr/server.mjs')),
    entry,
    prerender: (data, path) =>
      server.prerender(data, path).catch((cause: Error) => {
        throw new Error(`The page ${path} could not be drawn. ${cause.message}`, { cause });
      }),
    headScript: read('head/head.js').trim(),
    workerScript: read('worker/worker.js'),
    assetsOf,
    files: new Map(
      assets.map((file) => [
        file,
        () => (file.endsWith('.js') ? compileHint : '') + read(`client/${file}`),
      ]),
    ),
  };
}
