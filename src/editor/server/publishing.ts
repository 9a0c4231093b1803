import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '#project/problems.ts';
import { packageFolder } from '#project/settings.ts';
import { changesBetween, type Change } from './changes.ts';
import {
  commitAndPush,
  fileAt,
  filesChangedSince,
  readCheckout,
  type Checkout,
  type GitFailure,
} from './git.ts';
import { locatorOf, type Located } from './locate.ts';
import { changedFiles, isInSnapshot, layOut, snapshotOf } from './snapshot.ts';
import { readWritten } from './written.ts';
import type { Workspace } from './workspace.ts';

type Ran = { isFine: boolean; stdout: string; stderr: string };

/** In a process of its own, so that the editor answers meanwhile. */
function runAfara(root: string, ...options: string[]): Promise<Ran> {
  const all = [join(packageFolder, 'src/cli/afara.js'), ...options, '--root', root];
  return new Promise((resolve) => {
    execFile(process.execPath, all, { maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve({ isFine: !error, stdout, stderr }),
    );
  });
}

export async function launchList({ root }: Workspace): Promise<Located[]> {
  const { stdout, stderr } = await runAfara(root, 'check', '--json');
  if (!stdout) throw new Error(stderr);
  return (JSON.parse(stdout) as Problem[]).map(locatorOf(readWritten(root)).ofProblem);
}

/** Without git, a copy of the files stands for what was last published. */
const releasedCopy = ({ kept }: Workspace): string => join(kept, 'released');

/** Until the first release, changes count from the first time that the editor was opened. */
export function noteStart(workspace: Workspace): void {
  if (!existsSync(releasedCopy(workspace)))
    layOut(releasedCopy(workspace), snapshotOf(workspace.root));
}

export async function unpublished(
  workspace: Workspace,
): Promise<{ changes: Change[]; checkout?: Checkout }> {
  const { root, scratch } = workspace;
  const [now, checkout] = [snapshotOf(root), await readCheckout(root)];
  if (!checkout)
    return { changes: changesBetween(scratch, snapshotOf(releasedCopy(workspace)), now) };

  const then = new Map(now);
  const others: Change[] = [];
  for (const file of await filesChangedSince(root, checkout.published)) {
    if (!isInSnapshot(file)) {
      others.push({ kind: 'file', file });
      continue;
    }
    const bytes = await fileAt(root, checkout.published, file);
    if (bytes) then.set(file, bytes);
    else then.delete(file);
  }
  return { changes: [...changesBetween(scratch, then, now), ...others], checkout };
}

export type Release = { isBuilt: boolean; folder: string; output: string };

export async function buildRelease(workspace: Workspace): Promise<Release> {
  const { root } = workspace;
  const files = snapshotOf(root);
  const { isFine, stdout, stderr } = await runAfara(root, 'release');
  if (isFine) layOut(releasedCopy(workspace), files);
  return { isBuilt: isFine, output: stdout + stderr, folder: join(root, 'dist') };
}

/** What a host will build must be what has just passed the launch list here. */
export function commitRelease(
  workspace: Workspace,
  { message, push }: { message: string; push: boolean },
): Promise<GitFailure | undefined> {
  const [changed] = changedFiles(snapshotOf(releasedCopy(workspace)), snapshotOf(workspace.root));
  if (!changed) return commitAndPush(workspace.root, message, push);
  throw new Error(`${changed} has changed since the release was built. Press Publish again.`);
}
