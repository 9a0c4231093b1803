import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { collections, contentNames, type Content, type ContentName } from '#schema/content.ts';
import { declaredFields, each, type DeclaredField } from '#schema/declared-fields.ts';
import { finishChanges } from '../files/journal.ts';
import {
  pathName,
  readJsonFile,
  validate,
  type JsonFile,
  type JsonPath,
} from '../files/json-file.ts';
import { readText } from '../files/text-file.ts';
import type { Problem } from '../problems.ts';

type Locate = (name: ContentName, path: JsonPath) => { file: string; line: number };

/** A declared field, at one of the places where the content has it. */
export type ContentField = DeclaredField & {
  path: JsonPath;
  /** The record or list that it is in. */
  holder: Record<string, unknown>;
  value: unknown;
  /** The keys of the records around it, from the outermost in. */
  keys: string[];
};

export type ContentFolder = {
  /** Lacks each file that has an error, so that the other files can still be checked. */
  content: Partial<Content>;
  fields: ContentField[];
  locate: Locate;
};

export function isWhole(content: Partial<Content>): content is Content {
  return contentNames.every((name) => content[name] !== undefined);
}

export function errorAt(
  locate: Locate,
  { collection, path }: Pick<ContentField, 'collection' | 'path'>,
  message: string,
  fix: string,
): Problem {
  return { severity: 'error', ...locate(collection, path), key: pathName(path), message, fix };
}

function occurrencesOf(declared: DeclaredField, file: unknown): ContentField[] {
  let found: ContentField[] = [{ ...declared, path: [], holder: {}, value: file, keys: [] }];
  const { steps, onlyIn } = declared;
  const isOfKind = ({ path, value }: ContentField): boolean =>
    path.length !== onlyIn?.depth || onlyIn.values.has(Reflect.get(Object(value), onlyIn.field));
  for (const step of steps) {
    found = found
      .flatMap(({ path, value, keys }) => {
        if (typeof value !== 'object' || value === null) return [];
        const holder = value as ContentField['holder'];
        const names = step === each && Array.isArray(value) ? [...value.keys()] : [step];
        return names.map((name) => ({
          ...declared,
          path: [...path, name],
          holder,
          value: holder[name],
          keys: typeof holder.key === 'string' ? [...keys, holder.key] : keys,
        }));
      })
      .filter(isOfKind);
  }
  return found.filter(({ info, value }) => info.type === 'text' || value !== undefined);
}

export const contentFileOf = (name: ContentName): string => `src/content/${name}.json`;

/** The `$schema` of a new content file, which lies beside that of the settings. */
export function schemaLinkOf(root: string, name: ContentName): string | undefined {
  const settings = readText(root, contentFileOf('site'), []) ?? '';
  const [, folder] = /"\$schema": *"([^"]*\/)site\.json"/.exec(settings) ?? [];
  return folder && `${folder}${name}.json`;
}

/** Every reading of a project starts here, so none meets half of a change that was killed. */
export function readContent(root: string, problems: Problem[]): ContentFolder {
  finishChanges(root);
  const sources = new Map<ContentName, JsonFile | undefined>();
  const content: Partial<Content> = {};
  for (const name of contentNames) {
    // A collection with a default needs no file, so that adding one breaks nobody's project.
    const byDefault = existsSync(join(root, contentFileOf(name)))
      ? undefined
      : collections[name].safeParse(undefined).data;
    if (byDefault) {
      Object.assign(content, { [name]: byDefault });
      continue;
    }
    const json = readJsonFile(root, contentFileOf(name), problems);
    sources.set(name, json);
    if (json && Object.keys(json.value).length === 0) {
      const empty = { message: 'This file is empty.', fix: 'Restore it from an earlier copy.' };
      problems.push({ severity: 'error', file: json.file, ...empty });
      continue;
    }
    Object.assign(content, { [name]: json && validate(json, collections[name], problems) });
  }
  return {
    content,
    fields: declaredFields.flatMap((field) => occurrencesOf(field, content[field.collection])),
    locate: (name, path) => ({
      file: contentFileOf(name),
      line: sources.get(name)?.lineOf(path) ?? 1,
    }),
  };
}
