import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import react from '@vitejs/plugin-react';
import {
  defineConfig,
  type EnvironmentOptions,
  type Plugin,
  type Rolldown,
  type UserConfig,
} from 'vite';
import { oldestBrowsers } from './schema/browsers.ts';
import { declaredTexts, pageTable } from './src/generator/bundle/page-plugins.ts';
import { shortNames } from './src/generator/bundle/short-names.ts';
import { declarations } from './src/pages/pages.ts';
import { parts } from './src/pages/parts.ts';

const browsers = Object.entries(oldestBrowsers).map(([name, version]) => `${name}${version}`);

/**
 * For Chrome 90 the compiler would spell out every `?.`, in 1 kB, though only a call like
 * `a?.(...b, c)` fails there. `tests/spec/old-browsers.test.ts` refuses such a call.
 */
const scriptBrowsers = browsers.map((name) => name.replace(/(?<=chrome|edge)90/, '91'));

const shareable =
  /src[\\/](ui|sections)[\\/](?!contact[\\/](?!ContactWays)|motion[\\/]|library[\\/]|Accordion|Dialog|Findable|Tabs|Testimonials|Video|useNow)/;

/**
 * The shell and what several files share travel as one. As a dozen small ones they compressed badly,
 * and cost more in headers than in code. The form, the dialogs and what moves keep their own.
 */
const groups: Rolldown.CodeSplittingGroup[] = [
  {
    name(id, bundle) {
      const isShared = shareable.test(id) && (bundle.getModuleInfo(id)?.importers.length ?? 0) > 1;
      return isShared || /entry-browser\.tsx$|icons[\\/]x\./.test(id) ? 'site' : null;
    },
  },
  { name: 'Dialog', test: /ui[\\/]Dialog|MobileMenu\.css/ },
  {
    name: 'motion',
    minShareCount: 2,
    test: /src[\\/](ui[\\/]motion|sections[\\/](Testimonials|Video))/,
  },
];

/**
 * Radix keeps two unrelated collections in one module, which a bundler cannot divide. With a copy of
 * its own, the accordion's is loaded with the accordion, and not with the header's menu on every page.
 */
const accordionCollection: Plugin = {
  name: 'accordion-collection',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^@radix-ui\/react-collection$/ },
    async handler(id, importer) {
      const found = importer?.includes('react-accordion') && (await this.resolve(id, importer));
      return found ? { ...found, id: `${found.id}?accordion` } : null;
    },
  },
};

/** The router's package always names its development build, with messages that no visitor needs. */
const productionRouter: Plugin = {
  name: 'production-router',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^react-router(\/dom)?$/ },
    async handler(id, importer) {
      const found = await this.resolve(id, importer);
      return found && { ...found, id: found.id.replace(/(dist[\\/])development/, '$1production') };
    },
  },
};

/** A classic script that imports nothing. */
const oneScript = (name: string, entry: string): EnvironmentOptions => ({
  consumer: 'client',
  // Vite leaves this as it is in a library, and Workbox reads it.
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: `.cache/bundle/${name}`,
    lib: { entry, formats: ['iife'], name, fileName: () => `${name}.js` },
  },
});

const environments: UserConfig['environments'] = {
  client: {
    build: {
      outDir: '.cache/bundle/client',
      manifest: 'manifest.json',
      rolldownOptions: {
        input: 'src/app/entry-browser.tsx',
        // Radix names each of its functions in a call, which would keep those that we do not use.
        // The libraries' warnings are for developers, who see them under `npm run dev`.
        treeshake: {
          manualPureFunctions: [
            '__name',
            'console.warn',
            'warning',
            'warningOnce',
            'warn',
            'warnOnce',
          ],
        },
        output: {
          codeSplitting: { groups },
          // The entry lists every other file, and a hash does not compress.
          chunkFileNames: 'assets/[name]-[hash:6].js',
          assetFileNames: 'assets/[name]-[hash:6][extname]',
        },
      },
    },
  },
  // The prerenderer.
  ssr: {
    define: { 'process.env.NODE_ENV': '"production"' },
    resolve: { noExternal: true },
    build: {
      outDir: '.cache/bundle/ssr',
      ssr: 'src/app/entry-server.tsx',
      rolldownOptions: { output: { entryFileNames: 'server.mjs', codeSplitting: false } },
    },
  },
  // The script that is inlined in each page's head.
  head: oneScript('head', 'src/app/entry-head.ts'),
  worker: oneScript('worker', 'src/app/worker/entry-worker.ts'),
};

// The bundle holds no content and no setting, so one bundle serves every edit and every host.
export default defineConfig(({ command }): UserConfig => ({
  root: import.meta.dirname,
  base: './',
  envDir: false,
  publicDir: false,
  // react-i18next brings a stand-in for a hook that React has.
  resolve: { alias: { 'use-sync-external-store/shim': 'react' } },
  plugins: [
    react(),
    vanillaExtractPlugin({ identifiers: command === 'build' ? shortNames() : 'debug' }),
    accordionCollection,
    productionRouter,
    pageTable(declarations, Object.values(parts)),
    declaredTexts(declarations, Object.values(parts)),
  ],
  build: {
    target: scriptBrowsers,
    cssTarget: browsers,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // It says on every build that compiling the styles takes most of the time.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  ...(command === 'build' && { builder: {}, environments }),
}));
