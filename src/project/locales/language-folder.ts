import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { withoutControls } from '#schema/fields.ts';
import { recordNamespaces } from '#schema/declared-fields.ts';
import { pluralForms, type PluralForm } from '#schema/text-keys.ts';
import { isObject, readJsonFile, tooDeep, type JsonFile } from '../files/json-file.ts';
import { limits } from '../limits.ts';
import type { Problem } from '../problems.ts';
import { nearest } from '../spelling.ts';

/** The file that holds a namespace, or that is to. */
export function namespaceFile(folder: LanguageFolder, namespace: string): string {
  return folder.files.get(namespace) ?? `${folder.path}/${namespace}.json`;
}

export function splitKey(key: string): { namespace: string; path: string[] } {
  const colon = key.indexOf(':');
  return { namespace: key.slice(0, colon), path: key.slice(colon + 1).split('.') };
}

export function formOf(key: string): PluralForm | undefined {
  return pluralForms.find((form) => key.endsWith(`_${form}`));
}

/** Word writes a vertical tab for a line break, and other programs have their own. */
const lineBreak = /\r\n|[\r\v\f\u0085\u2028\u2029]/g;

/** A text without what its way through other programs has added. Empty if it is only spaces. */
export function cleanText(text: string): string {
  const lines = stripVTControlCharacters(text).replace(lineBreak, '\n');
  const clean = withoutControls(lines).normalize();
  return clean.trim() ? clean : '';
}

export type Entry = {
  /** Empty where the file holds "", null or only spaces. */
  text: string;
  /** Worked out on demand, since few texts ever need their line. */
  place(): { file: string; line?: number };
};

export type LanguageFolder = {
  tag: string;
  /** As on disk, such as `locales/pt_BR`. */
  path: string;
  /** The file of each namespace that has one. */
  files: Map<string, string>;
  /** The namespaces whose file could not be read whole. What seems to be missing there is no news. */
  unreadable: Set<string>;
  entries: Map<string, Entry>;
};

function addEntries(
  { entries, unreadable }: LanguageFolder,
  namespace: string,
  json: JsonFile,
  problems: Problem[],
): void {
  const visit = (value: unknown, path: string[]): void => {
    if (isObject(value)) {
      for (const [name, child] of Object.entries(value)) visit(child, [...path, name]);
      return;
    }
    const key = `${namespace}:${path.join('.')}`;
    const place: Entry['place'] = () => ({ file: json.file, line: json.lineOf(path) });
    const report = (message: string, fix: string): void => {
      problems.push({ severity: 'error', ...place(), key, message, fix });
      unreadable.add(namespace);
    };
    const first = entries.get(key);
    if (first) {
      report(`Duplicate key: it is also on line ${first.place().line}.`, 'Keep one of the two.');
    } else if (splitKey(key).path.length > limits.jsonLevels) {
      // Each dot in a name becomes a level when the file is written again.
      report(tooDeep.message, tooDeep.fix);
    } else if (Array.isArray(value)) {
      report('This is a list, not a text.', 'Write one text, with \\n between its lines.');
    } else if (typeof value !== 'string' && value !== null) {
      report(`${JSON.stringify(value)} is not a text.`, 'Put it between double quotes.');
    } else entries.set(key, { text: cleanText(value ?? ''), place });
  };
  visit(json.value, []);
}

/** The namespaces that have at least one text. */
export function writtenNamespaces({ entries }: LanguageFolder): Set<string> {
  return new Set([...entries].flatMap(([key, { text }]) => (text ? splitKey(key).namespace : [])));
}

/** The one error for an English file that is emptied or gone, in place of one for each text. */
export function lostFile(english: LanguageFolder, namespace: string): Problem[] {
  if (english.unreadable.has(namespace)) return [];
  english.unreadable.add(namespace);
  const file = english.files.get(namespace);
  return [
    {
      severity: 'error',
      file: file ?? `${english.path}/${namespace}.json`,
      message: `This file ${file ? 'is empty' : 'is missing'}, and the site needs its English texts.`,
      fix: 'Restore it from an earlier copy.',
    },
  ];
}

function unknownFile(file: string, name: string, absent: string[]): Problem[] {
  const guess = nearest(name.replace(/\..*/, ''), absent);
  if (!guess && !/\.json$/i.test(name)) return [];
  const isTypo = guess !== undefined && /^[^.]+(\.json|\.txt)+$/i.test(name);
  return [
    {
      severity: isTypo ? 'error' : 'warning',
      file,
      message: 'English has no text file of this name, so this one is not read.',
      fix: guess ? `Did you mean "${guess}.json"? Rename it.` : 'Rename it, or move it elsewhere.',
    },
  ];
}

/** Reads a language's texts. English decides which namespaces exist, so it is given none. */
export function readLanguageFolder(
  root: string,
  { tag, path, namespaces }: { tag: string; path: string; namespaces?: string[] },
  problems: Problem[],
): LanguageFolder {
  const folder: LanguageFolder = {
    tag,
    path,
    files: new Map(),
    unreadable: new Set(),
    entries: new Map(),
  };
  const names = existsSync(join(root, path)) ? readdirSync(join(root, path)).sort() : [];
  const unknown: string[] = [];
  for (const name of names.filter((each) => !/^[.~#]/.test(each))) {
    const lower = name.toLowerCase();
    const namespace =
      [...recordNamespaces].find((known) => `${known.toLowerCase()}.json` === lower) ??
      /^([a-z]+)\.json$/.exec(lower)?.[1];
    if (!namespace || folder.files.has(namespace) || namespaces?.includes(namespace) === false) {
      unknown.push(name);
      continue;
    }
    folder.files.set(namespace, `${path}/${name}`);
    const json = readJsonFile(root, `${path}/${name}`, problems);
    if (json) addEntries(folder, namespace, json, problems);
    else folder.unreadable.add(namespace);
  }

  if (!namespaces) return folder;
  const absent = namespaces.filter((namespace) => !folder.files.has(namespace));
  problems.push(...unknown.flatMap((name) => unknownFile(`${path}/${name}`, name, absent)));
  return folder;
}
