import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import { lookup } from 'mime-types';
import { mediaCache } from '#project/cache.ts';
import { openMediaFile, type Report } from '#project/media/media-file.ts';
import { readPhoto } from '#project/media/photo.ts';
import { mediaFolder } from '#project/media/read-media.ts';
import { readVideo } from '#project/media/video.ts';
import { stopOnErrors, type Problem } from '#project/problems.ts';
import { slugOf, unusedName } from '../shared/fields.ts';
import { save } from './saving.ts';
import { mediaNames } from './snapshot.ts';
import type { Workspace } from './workspace.ts';

export function mediaFiles(root: string): Record<'photo' | 'video', string[]> {
  const names = mediaNames(root);
  const ofType = (type: string): string[] =>
    names
      .filter((name) => String(lookup(name)).startsWith(type))
      .map((name) => name.replaceAll(sep, '/').normalize())
      .sort();
  return { photo: ofType('image/'), video: ofType('video/') };
}

/** Checks an upload as a build would, and gives its name in the media folder. No file there is replaced. */
export async function addMedia(
  workspace: Workspace,
  kind: 'photo' | 'video',
  name: string,
  bytes: Buffer,
): Promise<string> {
  const { root, scratch } = workspace;
  const path = join(scratch, 'upload');
  mkdirSync(scratch, { recursive: true });
  writeFileSync(path, bytes);
  const problems: Problem[] = [];
  const report: Report = (severity, message, fix) =>
    void problems.push({ severity, file: name, message, fix });
  const file = await openMediaFile(path, kind, report);
  if (file && kind === 'photo') await readPhoto(file, mediaCache(root), report);
  if (file && kind === 'video') readVideo(file, report);
  stopOnErrors(problems);

  // Of all that passes, only an SVG has no first bytes to tell it by.
  const ending = !file?.type || file.type.ext === 'xml' ? 'svg' : file.type.ext;
  const pathOf = (stem: string): string => join(root, mediaFolder, `${stem}.${ending}`);
  const holdsOther = (stem: string): boolean =>
    existsSync(pathOf(stem)) && !readFileSync(pathOf(stem)).equals(bytes);
  const stem = unusedName(slugOf(parse(name).name) || kind, holdsOther);
  if (!existsSync(pathOf(stem)))
    await save(workspace, (write) => write([[`${mediaFolder}/${stem}.${ending}`, bytes]]));
  return `${stem}.${ending}`;
}
