import { createHash } from 'node:crypto';
import {
  closeSync,
  fstatSync,
  linkSync,
  lstatSync,
  openSync,
  readFileSync,
  unlinkSync,
  type Stats,
} from 'node:fs';
import { utimes, writeFile } from 'node:fs/promises';

/** A file of the site that is being replaced. */
export type LastFile = { path: string; bytes: Buffer; stats: Stats };

export function readLastFile(path: string): LastFile | undefined {
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    // Both from one opening, since a rival build may swap the folder at any time.
    const opened = openSync(path, 'r');
    try {
      return { path, stats: fstatSync(opened), bytes: readFileSync(opened) };
    } finally {
      closeSync(opened);
    }
  } catch {
    return undefined;
  }
}

export function checksumOf(parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length} `).update(part);
  return hash.digest('base64');
}

/** False on a disk with no hard links, and if the file is no longer the one that was read. */
function link({ path, stats }: LastFile, file: string): boolean {
  try {
    linkSync(path, file);
  } catch {
    return false;
  }
  const linked = lstatSync(file);
  if (linked.ino === stats.ino && linked.mtimeMs === stats.mtimeMs) return true;
  unlinkSync(file);
  return false;
}

/** nginx counts a file's time in seconds, and some disks count it in twos. */
const timeStepMs = 2000;

/**
 * Servers make an ETag from a file's size and time, so the time changes just when the bytes do.
 * `mode` has the permissions that a new file gets.
 */
export async function putFile(
  file: string,
  bytes: Uint8Array,
  last: LastFile | undefined,
  mode: number,
): Promise<void> {
  const isSame = last?.bytes.equals(bytes);
  if (last && isSame && (last.stats.mode & 0o777) === mode && link(last, file)) return;
  await writeFile(file, bytes);
  if (!last) return;
  const time = last.stats.mtimeMs + (isSame ? 0 : timeStepMs);
  if (isSame || time > Date.now()) await utimes(file, new Date(), time / 1000);
}
