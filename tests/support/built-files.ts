import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

export const hashOf = (content: string | Uint8Array) =>
  createHash('sha256').update(content).digest('hex');

/** A hash of each file in a folder, by its path, or whatever else `read` tells of it. */
export function filesIn(folder: string, read = (file: string) => hashOf(readFileSync(file))) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll(sep, '/'), read(join(folder, name))]),
  );
}
