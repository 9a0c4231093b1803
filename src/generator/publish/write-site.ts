import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { withPath } from '#project/disk-errors.ts';
import { discard, leftoversIn, workName } from '../leftovers.ts';
import { once } from '../once.ts';
import type { BuildRecord } from './build-record.ts';
import { compressedCopies, compressibleType, encodings } from './compress.ts';
import { holdsBuild } from './host-files.ts';
import { checksumOf, putFile, readLastFile } from './last-build.ts';

/**
 * Files of the site by their path under its root, such as `media/globe.svg`. Each is made on
 * demand: the build writes them all, and the development server makes only those it is asked for.
 * Paths that share a function are made and compressed once.
 */
export type OutputFiles = Map<string, OutputFile>;

export type OutputFile = {
  (): string | Uint8Array | Promise<string | Uint8Array>;
  /** For a file that is slow to make: a quicker text, which differs whenever the file would. */
  inputs?: () => Promise<string>;
  uncompressed?: true;
};

function suffixesOf(path: string, { uncompressed }: OutputFile): string[] {
  const copies = uncompressed || !compressibleType(path) ? [] : encodings;
  return ['', ...copies.map(({ suffix }) => suffix)];
}

/** A file's bytes under each of its suffixes. */
async function withCopies(
  path: string,
  suffixes: string[],
  content: string | Uint8Array,
): Promise<Uint8Array[]> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const copies = suffixes.length > 1 ? await compressedCopies(path, bytes) : {};
  return suffixes.map((suffix) => copies[suffix] ?? bytes);
}

/** Every path that these files take on disk, with their compressed copies. */
export function pathsWritten(files: OutputFiles): string[] {
  return [...files].flatMap(([path, file]) => suffixesOf(path, file).map((end) => path + end));
}

/** Enough to keep Node's threads compressing while the next page renders. */
const filesAtOnce = 8;

export function assertReplaceable(out: string): void {
  if (!existsSync(out) || holdsBuild(out)) return;
  if (statSync(out).isDirectory() && readdirSync(out).length === 0) return;
  throw new Error(
    `${out} is not an earlier build, so it was left as it is. Move it away, or name another folder with --out.`,
  );
}

/** Fills `folder`, with what still holds of `lastFolder`. Gives the checksums for the next build. */
async function writeFiles(
  folder: string,
  lastFolder: string,
  files: OutputFiles,
  record: BuildRecord | undefined,
): Promise<string[]> {
  const mode = statSync(folder).mode & 0o666;
  const checksums: string[] = [];

  async function write(make: OutputFile, paths: [string, ...string[]]): Promise<void> {
    const content = once(async () => make());
    const suffixes = suffixesOf(paths[0], make);
    const made = once(async () => withCopies(paths[0], suffixes, await content()));
    // A picture or a video is at hand already, and has no copies to make.
    const isSlow = make.inputs ?? suffixes.length > 1;
    const inputs =
      record && isSlow && checksumOf([record.code, ...suffixes, await (make.inputs ?? content)()]);

    /** The last build's, if the record says that these inputs gave just those bytes. */
    async function versionsOf(path: string, last: Uint8Array[]): Promise<Uint8Array[]> {
      if (!inputs) return made();
      const asItLies = checksumOf([inputs, path, ...last]);
      const holds = record.checksums.has(asItLies);
      checksums.push(holds ? asItLies : checksumOf([inputs, path, ...(await made())]));
      return holds ? last : made();
    }

    for (const path of paths) {
      const file = join(folder, path);
      if (!file.startsWith(folder + sep)) throw new Error(`${path} lies outside the site.`);
      const last = suffixes.map((suffix) => readLastFile(join(lastFolder, path + suffix)));
      const lastBytes = last.flatMap((each) => each?.bytes ?? []);
      const versions = await versionsOf(path, lastBytes);
      mkdirSync(dirname(file), { recursive: true });
      for (const [at, bytes] of versions.entries())
        await putFile(file + suffixes[at], bytes, last[at], mode);
    }
  }

  const pathsOf = new Map<OutputFile, [string, ...string[]]>();
  for (const [path, make] of files) pathsOf.set(make, [path, ...(pathsOf.get(make) ?? [])]);
  const queue = pathsOf.entries();
  const failures: unknown[] = [];
  const work = async (): Promise<void> => {
    for (const [make, paths] of queue) if (failures.length === 0) await write(make, paths);
  };
  // Every worker ends before a failure is raised, or one would write into a deleted folder.
  await Promise.all(
    Array.from({ length: filesAtOnce }, () => work().catch((error) => failures.push(error))),
  );
  if (failures.length > 0) throw failures[0];
  return checksums;
}

/** Follows links, even to a folder that is missing because a build was killed. */
function targetOf(out: string): string {
  if (existsSync(out)) return realpathSync(out);
  const isLink = lstatSync(out, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(dirname(out), readlinkSync(out))) : resolve(out);
}

const workPrefix = '.dist-';

/** Puts back a site that a killed build had moved aside, and removes the rest of what it left. */
export async function recoverSite(out: string): Promise<void> {
  const target = targetOf(out);
  for (const path of await leftoversIn(dirname(target), workPrefix)) {
    const [movedAside, name = basename(target)] = /-old(?:-(.+))?$/.exec(basename(path)) ?? [];
    // It may be the only copy of a site that was built into another folder.
    if (name !== basename(target)) continue;
    if (movedAside && !existsSync(target)) renameSync(path, target);
    else await discard([path]);
  }
}

/** Writes beside `out` and then swaps the folders, so that a failure leaves the last build whole. */
export async function writeSite(
  out: string,
  files: OutputFiles,
  { record, onProgress }: { record?: BuildRecord; onProgress?: (step: string) => void } = {},
): Promise<void> {
  await recoverSite(out);
  assertReplaceable(out);
  const target = targetOf(out);
  const fresh = join(dirname(target), workPrefix + workName());
  const old = `${fresh}-old-${basename(target)}`;
  onProgress?.(`Writing and compressing ${files.size} files`);
  try {
    mkdirSync(fresh, { recursive: true });
    const checksums = await writeFiles(fresh, target, files, record);
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
    // Under its old name, a half-deleted site could be put back.
    if (existsSync(old)) renameSync(old, fresh);
    await record?.save(checksums);
  } catch (error) {
    if (existsSync(old) && !existsSync(target)) renameSync(old, target);
    throw withPath(error, target);
  } finally {
    await discard([fresh]);
  }
}
