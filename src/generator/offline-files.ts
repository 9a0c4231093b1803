import { offlinePath, workerPath, type WorkerSettings } from '#schema/offline.ts';
import { declarations } from '#pages/pages.ts';
import { parts } from '#pages/parts.ts';
import { fingerprint } from '#project/cache.ts';
import type { Bundle } from './bundle/bundle.ts';
import { documentFile } from './document/document-file.ts';
import { readsOffline } from './document/page-data.ts';
import type { OutputFile, OutputFiles } from './publish/write-site.ts';
import type { SitePlan } from './site-plan.ts';

function codeOf(bundle: Bundle): WorkerSettings['code'] {
  function filesOf(...sources: string[]): string[] {
    const { scripts, sheets } = bundle.assetsOf(sources);
    return [bundle.entry, ...scripts, ...sheets];
  }
  const shell = filesOf(`pages/${declarations.offline?.component}`, 'app/shell/MobileMenu.tsx');
  const added = (source: string): string[] =>
    filesOf(source).filter((file) => !shell.includes(file));
  return {
    shell,
    kinds: Object.fromEntries(
      Object.entries(declarations).map(([kind, page]) => [kind, added(`pages/${page.component}`)]),
    ),
    parts: Object.fromEntries(
      Object.values(parts).map(({ exported, file }) => [exported, added(file)]),
    ),
  };
}

/** A release's service worker, and its shell in each language. A preview has neither. */
export function offlineFiles(plan: SitePlan, bundle: Bundle): OutputFiles {
  if (!plan.project.heldBack) return new Map();
  const workerFile = workerPath.slice(1);
  // Visitors who have a worker get this one in its place, which has no settings.
  if (!readsOffline(plan)) return new Map([[workerFile, () => bundle.workerScript]]);

  const shells = plan.pages
    .filter(({ path }) => path === offlinePath)
    .map(
      (page) =>
        [`${page.url.slice(1)}/index.html`, documentFile(plan, page, bundle)] as [
          string,
          OutputFile,
        ],
    );
  async function worker(): Promise<string> {
    const settings: WorkerSettings = {
      base: plan.settings.base,
      languages: plan.languages.map(({ language: { tag } }) => ({ tag })),
      bundle: bundle.id,
      shells: fingerprint((await Promise.all(shells.map(async ([, render]) => render()))).join()),
      code: codeOf(bundle),
    };
    return `self.settings=${JSON.stringify(settings)};${bundle.workerScript}`;
  }
  return new Map(shells).set(workerFile, worker);
}
