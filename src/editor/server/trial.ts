// Tries unsaved files in a copy of the project, with the very checks and pages of a build.
import { mkdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Bundle } from '#generator/bundle/bundle.ts';
import { failingColours } from '#generator/launch/contrast.ts';
import { deadTextLinks } from '#generator/launch/dead-links.ts';
import { once } from '#generator/once.ts';
import type { OutputFiles } from '#generator/publish/write-site.ts';
import { siteFiles } from '#generator/site-files.ts';
import { planSite, type SitePlan } from '#generator/site-plan.ts';
import { textPagesIn, type TextPages } from '#generator/text-pages.ts';
import { fingerprint } from '#project/cache.ts';
import { readPublicFiles } from '#project/content/public-files.ts';
import type { NewFiles } from '#project/files/journal.ts';
import { mediaFolder } from '#project/media/read-media.ts';
import { ProblemsError, type Problem } from '#project/problems.ts';
import { loadProject } from '#project/project.ts';
import { layOut, mediaNames, snapshotOf, withFiles, withOnly } from './snapshot.ts';
import { readWritten, type Written } from './written.ts';

export type TriedSite = {
  id: string;
  written: Written;
  plan: SitePlan;
  files: OutputFiles;
  textPages: () => TextPages;
};

/** There is no `site` while there is an error. */
export type Trial = { written: Written; problems: Problem[]; site?: TriedSite };

export type Trials = {
  /** Holds the files of the last `copy` or `run`. */
  folder: string;
  /** Copies the project with these files in place. Of the translations, only those in `tags`, which is quicker.
   * Gives a fingerprint of the copy. */
  copy(files?: NewFiles, tags?: string[]): string;
  run(files?: NewFiles, tags?: string[]): Promise<Trial>;
  /** The sites of the last few trials, the newest first. */
  sites(): TriedSite[];
};

/** Enough for the saved site, and for the previews of a few tabs. */
const trialsKept = 6;

type Setting = { root: string; folder: string; base: string; bundle: Bundle };

export function startTrials({ root, folder, base, bundle }: Setting): Trials {
  const kept = new Map<string, Trial>();
  mkdirSync(join(folder, 'src/content'), { recursive: true });
  // Windows lets anyone make a junction. Elsewhere it is an ordinary link.
  symlinkSync(join(root, mediaFolder), join(folder, mediaFolder), 'junction');

  function copy(files: NewFiles = [], tags: string[] = []): string {
    const snapshot = withOnly(withFiles(snapshotOf(root), files), tags);
    layOut(folder, snapshot);
    return fingerprint(
      [...snapshot]
        .map(([file, bytes]) => file + fingerprint(bytes))
        .sort()
        .join(),
    );
  }

  /** Their names and times tell when a picture has been added or replaced. */
  function mediaList(): string[] {
    return mediaNames(root).map(
      (name) =>
        `${name} ${statSync(join(root, mediaFolder, name), { throwIfNoEntry: false })?.mtimeMs}`,
    );
  }

  async function tryCopy(
    id: string,
    publicFiles: ReturnType<typeof readPublicFiles>,
  ): Promise<Trial> {
    const written = readWritten(folder);
    try {
      const project = { ...(await loadProject(folder)), root, publicFiles };
      // A preview counts no visit and sends no mail.
      project.content.site.analytics = undefined;
      const plan = await planSite(project, { origin: undefined, base, provider: undefined });
      const later: Problem[] = failingColours(project);
      const files = siteFiles(plan, bundle, later);
      // These stop only a release.
      const warnings = [...later, ...deadTextLinks(plan, files)].map((each): Problem => ({
        ...each,
        severity: 'warning',
      }));
      const site = { id, written, plan, files, textPages: once(() => textPagesIn(plan)) };
      return { written, problems: [...project.warnings, ...warnings], site };
    } catch (error) {
      if (error instanceof ProblemsError) return { written, problems: error.problems };
      throw error;
    }
  }

  return {
    folder,
    copy,
    async run(files, tags) {
      const publicFiles = readPublicFiles(root, []);
      const id = fingerprint(
        [copy(files, tags), mediaList(), publicFiles.map(({ name }) => name)].join(),
      );
      const trial = kept.get(id) ?? (await tryCopy(id, publicFiles));
      kept.delete(id);
      kept.set(id, trial);
      for (const old of [...kept.keys()].slice(0, -trialsKept)) kept.delete(old);
      return trial;
    },
    sites: () => [...kept.values()].flatMap(({ site }) => site ?? []).toReversed(),
  };
}
