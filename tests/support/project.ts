import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from './clean-up.ts';
import { checkout } from './command.ts';

export type ProjectCopy = ReturnType<typeof copyProject>;

/** Tests reach into files of every shape, and put wrong values in them on purpose. */
type Json = ReturnType<typeof JSON.parse>;

/** A copy of the content and texts to edit. `languages` are those kept beside English. */
export function copyProject({ languages = [] }: { languages?: string[] | 'all' } = {}) {
  const root = temporaryFolder();
  const translations =
    languages === 'all'
      ? ['']
      : ['en', ...languages].flatMap((tag) => [
          tag,
          `${tag}.settings.json`,
          `${tag}.baseline.json`,
        ]);
  for (const part of ['src/content', ...translations.map((name) => `locales/${name}`)]) {
    const source = join(checkout, part);
    if (existsSync(source)) cpSync(source, join(root, part), { recursive: true });
  }

  const path = (file: string) => join(root, file);
  const read = (file: string) => readFileSync(path(file), 'utf8');
  const readJson = (file: string): Json => JSON.parse(read(file));
  const write = (file: string, content: string | Uint8Array) => {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), content);
  };
  const writeJson = (file: string, value: unknown) => write(file, JSON.stringify(value, null, 2));
  const editJson = (file: string, change: (json: Json) => unknown) => {
    const json = readJson(file);
    change(json);
    writeJson(file, json);
  };
  const remove = (file: string) => rmSync(path(file), { recursive: true });

  return { root, path, read, readJson, write, writeJson, editJson, remove };
}
