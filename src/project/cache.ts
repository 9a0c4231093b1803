import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, statSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const fingerprintLength = 8;

export function fingerprint(source: string | Uint8Array): string {
  return createHash('sha256').update(source).digest('hex').slice(0, fingerprintLength);
}

/** Makes a folder of `.cache`, in place of whatever else has its name. */
export function cacheFolder(root: string, name: string): string {
  const folder = join(root, '.cache', name);
  for (const path of [join(root, '.cache'), folder]) {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) continue;
    rmSync(path, { force: true });
    mkdirSync(path, { recursive: true });
  }
  return folder;
}

/** Gives bytes that are slow to make, such that later builds read them from disk. */
export type Cache = (name: string, make: () => Promise<Uint8Array>) => Promise<Uint8Array>;

/**
 * Each entry starts with a fingerprint of its name, its bytes and the `code` that made them.
 * One that was damaged, or that a killed build left half written, does not match and is made again.
 */
export function mediaCache(root: string, code = ''): Cache {
  const checksumOf = (name: string, bytes: Uint8Array): Buffer =>
    Buffer.from(fingerprint(code + name + fingerprint(bytes)));

  async function keep(name: string, bytes: Uint8Array): Promise<void> {
    const file = join(cacheFolder(root, 'media'), name);
    await rm(file, { recursive: true, force: true });
    await writeFile(file, [checksumOf(name, bytes), bytes]);
  }

  return async (name, make) => {
    const entry = await readFile(join(root, '.cache', 'media', name)).catch(() => Buffer.alloc(0));
    const kept = entry.subarray(fingerprintLength);
    if (checksumOf(name, kept).equals(entry.subarray(0, fingerprintLength))) return kept;
    const bytes = await make();
    // A read-only project still builds, only more slowly.
    await keep(name, bytes).catch(() => undefined);
    return bytes;
  };
}
