// The one way in which the editor writes to a project.
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { changeFiles, type Write } from '#project/files/change-files.ts';
import type { NewFiles } from '#project/files/journal.ts';
import { findLanguages } from '#project/locales/language.ts';
import { mediaFolder } from '#project/media/read-media.ts';
import { changesBetween } from './changes.ts';
import type { Edit } from './history.ts';
import {
  bytesAt,
  editedFolders,
  isInSnapshot,
  snapshotOf,
  textOfBytes,
  withFiles,
} from './snapshot.ts';
import { refuseNewErrors, type Workspace } from './workspace.ts';

/** Links are followed, since one could lead out. */
function assertInside(root: string, file: string): void {
  let path = resolve(root, file);
  while (!existsSync(path)) path = dirname(path);
  const isInside = (folder: string): boolean =>
    (realpathSync(path) + sep).startsWith(join(realpathSync(root), folder) + sep);
  if (editedFolders.some(isInside)) return;
  throw new Error(`${file} leads outside ${editedFolders.join(' and ')}, so nothing was written.`);
}

/**
 * As `changeFiles`, but only inside the content and the locales, and as one save that can be undone.
 * An empty file is removed. Gives the id of the save, unless nothing changed.
 */
export async function save(
  { root, scratch, history }: Workspace,
  edit: (write: Write) => unknown,
  isUndo = false,
): Promise<number | undefined> {
  const edits = await changeFiles(root, async (write): Promise<Edit[]> => {
    const files: NewFiles = [];
    await edit((more) => files.push(...more));
    for (const [file] of files) assertInside(root, file);
    write(files);
    return [...new Map(files)]
      .map(([file, content]) => ({
        file,
        before: bytesAt(root, file),
        after: Buffer.from(content),
      }))
      .filter(({ before, after }) => !before.equals(after));
  });
  if (edits.length === 0) return undefined;
  for (const { file, after } of edits) if (after.length === 0) rmSync(resolve(root, file));

  const now = snapshotOf(root);
  const then = withFiles(
    now,
    edits.map(({ file, before }) => [file, before]),
  );
  const media = edits
    .filter(({ file }) => !isInSnapshot(file))
    .map(({ file }) => ({ kind: 'file', file }) as const);
  return history.add({ isUndo, changes: [...changesBetween(scratch, then, now), ...media] }, edits);
}

function assertUnused(root: string, upload: string): void {
  const name = upload.slice(mediaFolder.length + 1);
  const [user] = [...snapshotOf(root)].find(([, bytes]) => textOfBytes(bytes).includes(name)) ?? [];
  if (user)
    throw new Error(`${user} still names ${name}, so it stays. Take it out of its field first.`);
}

export function undo(workspace: Workspace, id: number): Promise<number | undefined> {
  const { root, history } = workspace;
  async function edit(write: Write): Promise<void> {
    const files = history.filesWithout(id);
    for (const [file, content] of files)
      if (!isInSnapshot(file) && content.length === 0) assertUnused(root, file);
    await refuseNewErrors(workspace, { files, tags: [...findLanguages(root, []).keys()] });
    write(files);
  }
  return save(workspace, edit, true);
}
