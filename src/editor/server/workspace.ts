// One project, open for editing.
import { join } from 'node:path';
import type { Bundle } from '#generator/bundle/bundle.ts';
import { discard, leftoversIn, workName } from '#generator/leftovers.ts';
import { cacheFolder } from '#project/cache.ts';
import type { NewFiles } from '#project/files/journal.ts';
import { ProblemsError, type Problem } from '#project/problems.ts';
import type { Place } from '../shared/fields.ts';
import { openHistory, type History } from './history.ts';
import { locatorOf, type Located } from './locate.ts';
import { startTrials, type Trials, type TriedSite } from './trial.ts';

export type Workspace = {
  root: string;
  /** Outlasts this run of the editor. */
  kept: string;
  /** A folder for whatever one request needs. */
  scratch: string;
  trials: Trials;
  history: History;
};

export async function openWorkspace(
  root: string,
  base: string,
  bundle: Bundle,
): Promise<Workspace> {
  const kept = cacheFolder(root, 'editor');
  await discard(await leftoversIn(kept));
  const own = join(kept, workName());
  const scratch = join(own, 'scratch');
  return {
    root,
    kept,
    scratch,
    trials: startTrials({ root, folder: join(own, 'trial'), base, bundle }),
    history: openHistory(root, join(kept, 'saves')),
  };
}

/** The site as it is on disk. Throws its errors. */
export async function savedSite({ trials }: Workspace): Promise<TriedSite> {
  const { site, problems } = await trials.run();
  if (site) return site;
  throw new ProblemsError(problems.filter(({ severity }) => severity === 'error'));
}

const sameness = ({ file, key, message }: Problem): string =>
  [file, key?.replace(/\[\d+\]/g, ''), message].join();

type Attempt = { files: NewFiles; place?: Place; tags?: string[] };

/** Tries these files, and says where in the forms each problem lies. */
export async function tryFiles(
  { trials }: Workspace,
  { files, place, tags }: Attempt,
): Promise<{ site?: TriedSite; problems: Located[] }> {
  const { written, problems, site } = await trials.run(files, tags);
  if (problems.length === 0) return { problems, site };
  return { site, problems: problems.map(locatorOf(written, place).ofProblem) };
}

/** An error that the project has already stops no save, or two of them could never be fixed. */
export async function refuseNewErrors(workspace: Workspace, attempt: Attempt): Promise<void> {
  const errors = (await tryFiles(workspace, attempt)).problems.filter(
    ({ severity }) => severity === 'error',
  );
  if (errors.length === 0) return;
  const known = new Set((await workspace.trials.run([], attempt.tags)).problems.map(sameness));
  const added = errors.filter((problem) => !known.has(sameness(problem)));
  if (added.length > 0) throw new ProblemsError(added);
}
