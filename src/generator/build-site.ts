import { ProblemsError, type Problem } from '#project/problems.ts';
import { loadProject } from '#project/project.ts';
import { readSettings, type Environment } from '#project/settings.ts';
import { loadBundle, type Bundle } from './bundle/bundle.ts';
import { codeFingerprint } from './code-fingerprint.ts';
import { deadTextLinks } from './launch/dead-links.ts';
import { buildRecord } from './publish/build-record.ts';
import { writeSite } from './publish/write-site.ts';
import { forRelease } from './release.ts';
import { htmlFileOf, siteFiles } from './site-files.ts';
import { planSite } from './site-plan.ts';

type BuildRequest = {
  root: string;
  out: string;
  environment: Environment;
  release?: boolean;
  pseudo?: boolean;
  onProgress?: (step: string) => void;
};

/** Taken as the code loads, so that an edit during a build is not thought to be part of it. */
const loadedCode = codeFingerprint(['schema', 'src']);

/** All that renders and compresses: ours, the libraries', and Node's own `Intl` and zlib. */
function codeOf({ prerenderId }: Bundle): string {
  return JSON.stringify([loadedCode, prerenderId, process.versions]);
}

export async function buildSite(
  request: BuildRequest,
): Promise<{ pageCount: number; warnings: Problem[] }> {
  const { root, out, environment, release, pseudo, onProgress } = request;
  const settings = readSettings(environment);
  onProgress?.('Checking the content and the texts');
  const project = await loadProject(root, { pseudo });
  const plan = await planSite(release ? forRelease(project) : project, settings);
  const bundle = await loadBundle(onProgress);
  const redirectProblems: Problem[] = [];
  const files = siteFiles(plan, bundle, redirectProblems);
  if (release) onProgress?.('Going through the launch list');
  const warnings = release
    ? await (await import('./launch/launch-list.ts')).launchList(project, plan, bundle)
    : [...project.warnings, ...deadTextLinks(plan, files)];
  const errors = warnings.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) {
    onProgress?.('The release is refused, and nothing was written. Fix these first:\n');
    throw new ProblemsError(errors);
  }
  await writeSite(out, files, { record: buildRecord(root, codeOf(bundle)), onProgress });
  // A release has them in its launch list. A preview goes ahead with a dead target.
  for (const each of release ? [] : redirectProblems)
    warnings.push({ ...each, severity: 'warning' });
  return { pageCount: plan.pages.filter(htmlFileOf).length, warnings };
}
