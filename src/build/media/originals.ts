import { readdir, readFile } from 'node:fs/promises';
import { join, parse, sep } from 'node:path';
import type { Content } from '#schema/content.ts';
import { stopOnErrors, type Problem } from '../problems.ts';
import { inspectPhoto, type Photo } from './photos/photo.ts';
import { unreadablePhoto } from './photos/unreadable.ts';
import { readyAsset, type Asset } from './asset.ts';
import type { Cached } from './cache.ts';

const mediaFolder = 'src/content/media';

/** The owner's files, by the names that the content gives them. */
export type Originals = { photo(name: string): Photo; video(name: string): Asset };

function photoNames(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([field, child]: [string, unknown]) =>
    ['photo', 'logo'].includes(field) && typeof child === 'string' ? [child] : photoNames(child),
  );
}

/** macOS may store "é" as two characters where a keyboard types one, so names are normalised. */
async function listFiles(folder: string): Promise<Map<string, string>> {
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  return new Map(names.map((name) => [name.replaceAll(sep, '/').normalize(), join(folder, name)]));
}

function lookUp<Found>(found: Map<string, Found>): (name: string) => Found {
  return (name) => {
    const value = found.get(name);
    if (!value) throw new Error(`No record names "${name}" in ${mediaFolder}.`);
    return value;
  };
}

export async function loadOriginals(
  { root, content }: { root: string; content: Content },
  cached: Cached,
): Promise<Originals> {
  const paths = await listFiles(join(root, mediaFolder));
  const photos = new Map<string, Photo>();
  const videos = new Map<string, Asset>();
  const problems: Problem[] = [];

  function report(name: string, fault: Pick<Problem, 'message' | 'mend'>): void {
    problems.push({ severity: 'error', file: `${mediaFolder}/${name}`, ...fault });
  }

  async function read(name: string): Promise<Buffer | undefined> {
    const path = paths.get(name.normalize());
    const bytes = path ? await readFile(path).catch(() => undefined) : undefined;
    if (!bytes) {
      report(name, {
        message: 'A record names this file, but it is missing or cannot be opened.',
        mend: `Put it in ${mediaFolder}, or correct the name in the record. Capitals count.`,
      });
    }
    return bytes;
  }

  for (const name of new Set(photoNames(content))) {
    const bytes = await read(name);
    if (!bytes) continue;
    await inspectPhoto(parse(name).name, bytes, cached).then(
      (photo) => photos.set(name, photo),
      () => report(name, unreadablePhoto(bytes)),
    );
  }
  for (const name of new Set(content.videos.items.flatMap(({ file }) => file ?? []))) {
    const bytes = await read(name);
    const { name: label, ext } = parse(name);
    if (bytes) videos.set(name, readyAsset(label, bytes, ext.slice(1).toLowerCase()));
  }

  stopOnErrors(problems);
  return { photo: lookUp(photos), video: lookUp(videos) };
}
