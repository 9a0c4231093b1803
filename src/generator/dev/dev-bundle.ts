import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeText } from 'entities';
import { isCSSRequest, type EnvironmentModuleNode, type Plugin, type ViteDevServer } from 'vite';
import type { Prerenderer } from '#schema/page-data.ts';
import { compile, type Bundle } from '../bundle/bundle.ts';
import { startTag } from '../document/markup.ts';

export const entries = { browser: 'src/app/entry-browser.tsx', server: 'src/app/entry-server.tsx' };

const entryId = 'virtual:development-entry';

/** A module, where Vite would use an inline script, so that the security policy holds here too. */
export const developmentEntry: Plugin = {
  name: 'development-entry',
  resolveId: (id) => (id === entryId ? id : undefined),
  load: (id) =>
    id === entryId
      ? `import '@vitejs/plugin-react/preamble'; import '/${entries.browser}';`
      : undefined,
};

/** The code as it is on disk now, compiled by Vite as it is asked for. */
export async function developmentBundle(vite: ViteDevServer): Promise<Bundle> {
  const folder = vite.config.cacheDir;
  await compile(folder, ['head']);
  return {
    id: 'development',
    entry: `@id/${entryId}`,
    headScript: readFileSync(join(folder, 'head/head.js'), 'utf8').trim(),
    workerScript: '',
    assetsOf: () => ({ scripts: [], styles: '', sheets: [] }),
    files: new Map(),
    async prerender(data, path) {
      const server = (await vite.ssrLoadModule(`/${entries.server}`)) as Prerenderer;
      return server.prerender(data, path);
    },
  };
}

function withImports(
  module: EnvironmentModuleNode | undefined,
  found = new Set<EnvironmentModuleNode>(),
): Set<EnvironmentModuleNode> {
  if (!module || found.has(module)) return found;
  found.add(module);
  for (const imported of module.importedModules) withImports(imported, found);
  return found;
}

/** The styles of what has been rendered, in elements that Vite's client takes over and updates. */
async function styleTags(vite: ViteDevServer): Promise<string> {
  const entry = await vite.environments.ssr.moduleGraph.getModuleByUrl(`/${entries.server}`);
  const sheets = [...withImports(entry)].flatMap(({ id }) => (id && isCSSRequest(id) ? [id] : []));
  const tags = sheets.map(async (id) => {
    const sheet = await vite.environments.client.transformRequest(`${id}?direct`);
    return `${startTag('style', { 'data-vite-dev-id': id })}${sheet?.code ?? ''}</style>`;
  });
  return (await Promise.all(tags)).join('');
}

function clientTag({ config }: ViteDevServer): string {
  return `${startTag('script', { type: 'module', src: `${config.base}@vite/client` })}</script>`;
}

/** Adds Vite's client, and the styles, so that the page is never seen without them. */
export async function forDevelopment(vite: ViteDevServer, html: string): Promise<string> {
  const additions = (await styleTags(vite)) + clientTag(vite);
  return (
    html
      // The client waits for a restarted server from a worker of its own making.
      .replace('object-src', 'worker-src blob:; $&')
      .replace('</head>', (end) => additions + end)
  );
}

/** Stands in for every page while there is an error, and reloads once it is fixed. */
export function problemDocument(vite: ViteDevServer, problems: string): string {
  const title = 'The site cannot be shown yet';
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>
:root { color-scheme: light dark; font: 1.1rem/1.5 system-ui, sans-serif }
main { max-inline-size: 52rem; margin: 2rem auto; padding-inline: 1rem }
pre { white-space: pre-wrap; overflow-wrap: anywhere; padding-inline: 1rem; border-inline-start: 4px solid crimson }
</style>
${clientTag(vite)}
</head>
<body><main>
<h1>${title}</h1>
<p>Fix what is listed here and save the file. This page then reloads by itself.</p>
<pre>${escapeText(problems)}</pre>
</main></body>
</html>
`;
}
