// The files that the editor can change, as they are at one moment.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { baseLanguage } from '#schema/language.ts';
import type { NewFiles } from '#project/files/journal.ts';
import { readBytes } from '#project/files/reads.ts';
import { canonicalTag } from '#project/locales/language.ts';
import { mediaFolder } from '#project/media/read-media.ts';

export const editedFolders = ['src/content', 'locales'];

/** The bytes of each content and locale file, by its path in the project. */
export type Snapshot = Map<string, Buffer>;

export const isInSnapshot = (file: string): boolean =>
  /^(src\/content|locales(\/[^/]+)?)\/[^./][^/]*\.json$/i.test(file);

export function snapshotOf(root: string): Snapshot {
  const inside = (folder: string): string[] =>
    statSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(join(root, folder))
          .sort()
          .map((name) => `${folder}/${name}`)
      : [];
  const files = [...editedFolders.flatMap(inside), ...inside('locales').flatMap(inside)].filter(
    (file) => isInSnapshot(file) && statSync(join(root, file), { throwIfNoEntry: false })?.isFile(),
  );
  return new Map(files.map((file) => [file, readFileSync(join(root, file))]));
}

export function changedFiles(before: Snapshot, after: Snapshot): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((file) => {
    const [old, now] = [before.get(file), after.get(file)];
    return !old || !now || !old.equals(now);
  });
}

/** Makes the content and locale files of a scratch folder those of the snapshot. */
export function layOut(folder: string, snapshot: Snapshot): void {
  for (const file of changedFiles(snapshotOf(folder), snapshot)) {
    const [path, bytes] = [join(folder, file), snapshot.get(file)];
    mkdirSync(dirname(path), { recursive: true });
    if (bytes) writeFileSync(path, bytes);
    else rmSync(path);
  }
}

/** An empty one is taken out. */
export function withFiles(snapshot: Snapshot, files: NewFiles): Snapshot {
  const result = new Map(snapshot);
  for (const [file, content] of files.filter(([name]) => isInSnapshot(name))) {
    if (content.length > 0) result.set(file, Buffer.from(content));
    else result.delete(file);
  }
  return result;
}

/** The language that a file belongs to, unless that is English or none. */
export function translationOf(file: string): string | undefined {
  const tag = canonicalTag(/^locales\/([^./]+)/.exec(file)?.[1] ?? '');
  return tag === baseLanguage ? undefined : tag;
}

export function withOnly(snapshot: Snapshot, tags: string[]): Snapshot {
  return new Map(
    [...snapshot].filter(([file]) => [undefined, ...tags].includes(translationOf(file))),
  );
}

export function bytesAt(root: string, file: string): Buffer {
  return existsSync(join(root, file)) ? readBytes(join(root, file)) : Buffer.alloc(0);
}

export const textOfBytes = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes).replaceAll('\r\n', '\n');

export function mediaNames(root: string): string[] {
  const folder = join(root, mediaFolder);
  return existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
}
