import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath } from 'vite';

/**
 * Names each class by the number of its file and its place there. vanilla-extract's own names hold
 * a hash of the file, which does not compress: they would add 0.6 kB to each page.
 */
export function shortNames(): (name: { hash: string; filePath: string }) => string {
  const files = readdirSync(join(import.meta.dirname, '../..'), {
    recursive: true,
    encoding: 'utf8',
  })
    // The editor has a bundle of its own.
    .filter((name) => name.endsWith('.css.ts') && !name.startsWith('editor'))
    .map((name) => normalizePath(join('src', name)))
    .sort();
  const hashesIn = files.map((): string[] => []);
  return ({ hash, filePath }) => {
    const file = files.indexOf(normalizePath(filePath));
    const hashes = hashesIn[file];
    if (!hashes) return `_${hash}`;
    if (!hashes.includes(hash)) hashes.push(hash);
    // Without the underscore, an advert blocker would hide a class such as "ad1".
    return `_${file.toString(36).padStart(2, '0')}${hashes.indexOf(hash).toString(36)}`;
  };
}
