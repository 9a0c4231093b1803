import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { buildSite } from '#generator/build-site.ts';
import type { Environment } from '#project/settings.ts';
import { serveFolder, siteUrl } from './build.ts';
import { temporaryFolder } from './clean-up.ts';
import { copySmallProject, type ProjectCopy } from './project.ts';
import { sharedSite } from './site.ts';

type Variant = {
  edit?: (project: ProjectCopy) => unknown;
  environment?: Environment;
  languages?: string[];
  release?: boolean;
};

/** Builds and serves a changed copy of the small project. `languages` are those beside English. */
export async function buildVariant({ edit, environment, languages, release }: Variant = {}) {
  const project = copySmallProject(languages);
  // Its shared-link pictures are mostly those of the small site, and take seconds to draw.
  cpSync(join(sharedSite.root, '.cache'), project.path('.cache'), { recursive: true });
  await edit?.(project);
  return { ...(await build(project, project.path('dist'), { environment, release })), project };
}

/** Builds the project as it is now, and serves it beside its earlier builds. */
export function rebuildVariant(project: ProjectCopy, options: Variant) {
  return build(project, join(temporaryFolder(), 'dist'), options);
}

async function build({ root }: ProjectCopy, out: string, { environment, release }: Variant) {
  await buildSite({ root, out, environment: { SITE_URL: siteUrl, ...environment }, release });
  return serveFolder(out);
}
