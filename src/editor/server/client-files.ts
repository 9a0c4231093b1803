// The editor's own page and scripts. They are compiled apart from the site, so none can reach dist/.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { escapeAttribute, escapeText } from 'entities';
import { baseLanguage } from '#schema/language.ts';
import { cachedFolder } from '#generator/bundle/folder-cache.ts';
import { codeFingerprint } from '#generator/code-fingerprint.ts';
import { brandStyles } from '#generator/document/document.ts';
import { cacheFolder, fingerprint } from '#project/cache.ts';
import { packageFolder } from '#project/settings.ts';
import words from '../locales/en.json' with { type: 'json' };

const entries = {
  editor: 'src/editor/client/entry.tsx',
  check: 'src/editor/client/preview/check-page.ts',
};

async function compile(folder: string): Promise<void> {
  const [{ build }, { default: react }, { vanillaExtractPlugin }] = await Promise.all([
    import('vite'),
    import('@vitejs/plugin-react'),
    import('@vanilla-extract/vite-plugin'),
  ]);
  process.env.NODE_ENV = 'production';
  const built = await build({
    root: packageFolder,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [react(), vanillaExtractPlugin()],
    build: {
      write: false,
      cssCodeSplit: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: entries,
        output: {
          entryFileNames: '[name].js',
          chunkFileNames: '[name].js',
          assetFileNames: 'editor.css',
        },
      },
    },
  });
  for (const file of [built].flat().flatMap((each) => ('output' in each ? each.output : []))) {
    await writeFile(join(folder, file.fileName), file.type === 'chunk' ? file.code : file.source);
  }
}

/** The text of each file, by its name. */
export function loadClient(onProgress?: (step: string) => void): Promise<Map<string, string>> {
  const folders = ['editor/client', 'editor/shared', 'audit', 'sections', 'ui', 'i18n'];
  const id = fingerprint(
    codeFingerprint(folders.map((name) => `src/${name}`)) + JSON.stringify(words),
  );
  return cachedFolder(join(cacheFolder(packageFolder, 'editor-bundles'), id), (empty) => {
    onProgress?.('Compiling the editor');
    return compile(empty);
  });
}

/** Not the firm's, since colours that fail must be put right in the editor. */
const colours = { brand: '#1b2153', accent: '#b43b0a', accentOnDark: '#fdba74' };

/** `base` starts every URL. `project` keeps the unsaved work of two projects apart in one browser. */
export function editorPage(base: string, root: string): string {
  const at = (file: string): string => escapeAttribute(`${base}/files/${file}`);
  return `<!DOCTYPE html>
<html lang="${baseLanguage}" dir="ltr" data-base="${escapeAttribute(base)}" data-project="${fingerprint(root)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(words.name)}</title>
<link rel="icon" href="data:,">
<style>${brandStyles(colours, at('font.woff2'))}</style>
<link rel="stylesheet" href="${at('editor.css')}">
<script type="module" src="${at('editor.js')}"></script>
</head>
<body><div id="root"></div></body>
</html>
`;
}
