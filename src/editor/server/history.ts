// Each save is kept with its files as they were before and after, so it can be undone after a restart too.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { encodedLike } from '#project/files/edit-json.ts';
import type { NewFiles } from '#project/files/journal.ts';
import { rewriteJson } from '#project/files/rewrite-json.ts';
import { groupOf, isSame, merged, type Value } from '../shared/values.ts';
import type { Change } from './changes.ts';
import { bytesAt, textOfBytes } from './snapshot.ts';

/** Its id is its time. */
export type Save = { id: number; changes: Change[]; isUndo: boolean };

/** No bytes stand for no file. */
export type Edit = { file: string; before: Uint8Array; after: Uint8Array };

export type History = {
  /** The newest first. */
  list(): Save[];
  add(save: Omit<Save, 'id'>, edits: Edit[]): number;
  /** The files without that save, but with all that has changed since. */
  filesWithout(id: number): NewFiles;
};

/** Some thousands of saves. The oldest go first. */
const bytesKept = 300_000_000;

function undone(root: string, { file, before, after }: Edit): Uint8Array {
  const now = bytesAt(root, file);
  if (now.equals(after)) return before;
  if (file.endsWith('.json')) {
    const [old, saved, current] = [before, after, now].map(
      (bytes) => JSON.parse(textOfBytes(bytes).trim() || '{}') as Value,
    );
    const value = merged(saved, old, current);
    // If it matters which side goes first, both have changed the same thing.
    if (isSame(value, merged(saved, current, old))) {
      const isCompact = !file.startsWith('locales');
      return encodedLike(root, file, rewriteJson(textOfBytes(now), groupOf(value), { isCompact }));
    }
  }
  throw new Error(
    `The same part of ${file} has changed since, so nothing was undone. Undo the later saves first.`,
  );
}

export function openHistory(root: string, folder: string): History {
  const pathOf = (id: number, ending: 'json' | 'zip'): string => join(folder, `${id}.${ending}`);
  const sizeOf = (id: number): number =>
    statSync(pathOf(id, 'zip'), { throwIfNoEntry: false })?.size ?? 0;
  function ids(): number[] {
    mkdirSync(folder, { recursive: true });
    const names = readdirSync(folder).filter((name) => /^\d+\.json$/.test(name));
    return names.map((name) => parseInt(name)).sort((one, other) => other - one);
  }

  return {
    list: () =>
      ids().flatMap((id) => {
        try {
          return JSON.parse(readFileSync(pathOf(id, 'json'), 'utf8')) as Save;
        } catch {
          // The editor was killed as it wrote this.
          return [];
        }
      }),
    add(save, edits) {
      const earlier = ids();
      const id = Math.max(Date.now(), (earlier[0] ?? 0) + 1);
      const copies = edits.flatMap((edit) =>
        (['before', 'after'] as const).map((side) => [`${side}:${edit.file}`, edit[side]] as const),
      );
      writeFileSync(pathOf(id, 'zip'), zipSync(Object.fromEntries(copies), { level: 1 }));
      writeFileSync(pathOf(id, 'json'), JSON.stringify({ ...save, id }));
      let bytes = 0;
      for (const old of earlier.filter((each) => (bytes += sizeOf(each)) > bytesKept)) {
        for (const ending of ['json', 'zip'] as const) rmSync(pathOf(old, ending), { force: true });
      }
      return id;
    },
    filesWithout(id) {
      if (!sizeOf(id)) throw new Error('That save is no longer on record, so it cannot be undone.');
      const copies = unzipSync(readFileSync(pathOf(id, 'zip')));
      return Object.entries(copies).flatMap(([name, before]): NewFiles => {
        const file = /^before:(.*)/s.exec(name)?.[1];
        const after = copies[`after:${file}`];
        return file && after ? [[file, undone(root, { file, before, after })]] : [];
      });
    },
  };
}
