import { readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheFolder } from '#project/cache.ts';

/**
 * For each file of the last build, one checksum of the code, the file's inputs and what was made of
 * them. Each stays true for ever, so a record that is old, damaged or a rival's only saves less.
 */
export type BuildRecord = {
  /** Stands for all that turns inputs into files. */
  code: string;
  checksums: Set<string>;
  save: (checksums: string[]) => Promise<void>;
};

const [folder, name] = ['builds', 'last'];

/** It lies in the project's `.cache`, so that no host gets it. */
export function buildRecord(root: string, code: string): BuildRecord {
  async function save(checksums: string[]): Promise<void> {
    const file = join(cacheFolder(root, folder), name);
    await rm(file, { recursive: true, force: true });
    await writeFile(file, checksums.join('\n'));
  }
  function read(): string[] {
    try {
      return readFileSync(join(root, '.cache', folder, name), 'utf8').split('\n');
    } catch {
      return [];
    }
  }
  // A read-only project still builds, only more slowly.
  return { code, checksums: new Set(read()), save: (all) => save(all).catch(() => undefined) };
}
