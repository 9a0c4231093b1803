// What is done to a list of records: show, reorder, rename and delete.
import { collections, type ContentName } from '#schema/content.ts';
import { baseLanguage } from '#schema/language.ts';
import { outline } from '#generator/outline.ts';
import { pathsOf } from '#generator/release.ts';
import { without } from '#project/content/held-back.ts';
import type { ContentField } from '#project/content/read-content.ts';
import type { NewFiles } from '#project/files/journal.ts';
import { isOptional, schemaAt } from '#project/files/schema-shapes.ts';
import { readLanguageFolder } from '#project/locales/language-folder.ts';
import { findLanguages } from '#project/locales/language.ts';
import { writeRename } from '#project/rename/rename-record.ts';
import { readEnvironment, readSettings } from '#project/settings.ts';
import type { Place } from '../shared/fields.ts';
import {
  groupOf,
  isGroup,
  listOf,
  valueAt,
  withValue,
  type Path,
  type Value,
} from '../shared/values.ts';
import { englishFiles, factsFile, textFiles } from './edits.ts';
import { slotsIn } from './form-values.ts';
import { locatorOf, type Spot } from './locate.ts';
import { save } from './saving.ts';
import {
  contentFormOf,
  entriesIn,
  entryAt,
  readWritten,
  type Entry,
  type Written,
} from './written.ts';
import { refuseNewErrors, savedSite, type Workspace } from './workspace.ts';

export type Listed = { key: string; title: string; isDraft: boolean; isSample: boolean };

export function listRecords({ root }: Workspace, place: Place): Listed[] {
  return entriesIn(readWritten(root), place).map(({ place: { key = '' }, title, value }) => {
    const { draft, sample } = groupOf(value);
    return { key, title, isDraft: draft === true, isSample: sample === true };
  });
}

function recordAt(written: Written, place: Place): Entry {
  const entry = entryAt(written, place);
  if (entry?.at.length) return entry;
  throw new Error(`There is no record "${place.key}" any more. Reload the list.`);
}

export function moveRecord(
  workspace: Workspace,
  place: Place,
  by: number,
): Promise<number | undefined> {
  return save(workspace, (write) => {
    const written = readWritten(workspace.root);
    const { name } = contentFormOf(place);
    const [list = '', at] = recordAt(written, place).at;
    const records = listOf(written.facts[name][list]);
    const moved = records
      .toSpliced(Number(at), 1)
      .toSpliced(Math.max(0, Number(at) + by), 0, records[Number(at)]);
    write(factsFile(written, name, withValue(written.facts[name], [list], moved)));
  });
}

export function rename(
  workspace: Workspace,
  place: Place,
  to: string,
): Promise<number | undefined> {
  const { root } = workspace;
  const names = {
    collection: `${contentFormOf(place).name}.${place.list}`,
    from: place.key ?? '',
    to,
  };
  const settings = readSettings(readEnvironment(root));
  return save(workspace, (write) => writeRename({ root, settings, ...names, ...outline }, write));
}

/** What names a record or links to its page. What `goes` is taken out with the record. */
export type Referrer = Spot & { goes: boolean };

type Use = Pick<ContentField, 'collection' | 'path'> & { goes: boolean };

async function usesOf(
  workspace: Workspace,
  written: Written,
  { place, at }: Entry,
): Promise<{ facts: Use[]; texts: string[] }> {
  const { project } = (await savedSite(workspace)).plan;
  const rest = without(project, [{ collection: contentFormOf(place).name, path: at }]);
  const kept = new Set(pathsOf(rest));
  const gone = new Set(pathsOf(project).filter((url) => !kept.has(url)));
  const leadsThere = (url: unknown): boolean => gone.has(String(url).replace(/\/?([?#].*)?$/s, ''));

  const facts = rest.fields.flatMap((field): Use[] => {
    const { info, value, collection, path } = field;
    const isNamed =
      info.type === 'reference' && info.to.includes(place.collection) && value === place.key;
    if (!isNamed && !(info.type === 'link' && leadsThere(value))) return [];
    const schema = schemaAt(collections[collection], written.facts[collection], path);
    const isSpare = typeof path.at(-1) === 'number' || (schema !== undefined && isOptional(schema));
    // Other links have words around them, which only a writer can change.
    return [{ collection, path, goes: isSpare && (isNamed || collection === 'navigation') }];
  });
  return {
    facts,
    texts: project.textLinks.flatMap(({ key, target }) => (leadsThere(target) ? key : [])),
  };
}

export async function referrersOf(workspace: Workspace, place: Place): Promise<Referrer[]> {
  const written = readWritten(workspace.root);
  const { facts, texts } = await usesOf(workspace, written, recordAt(written, place));
  const locator = locatorOf(written);
  return [
    ...facts.map(({ collection, path, goes }) => ({
      spot: locator.ofFact(collection, path),
      goes,
    })),
    ...texts.map((key) => ({ spot: locator.ofText(key), goes: false })),
  ].flatMap(({ spot, goes }) => (spot ? { ...spot, goes } : []));
}

/** A menu's entry that held nothing else goes too. */
function takenOut(file: Value, path: Path): Value {
  const [outer, step] = [path.slice(0, -1), path.at(-1)];
  const holder = valueAt(file, outer);
  if (typeof step === 'number') return withValue(file, outer, listOf(holder).toSpliced(step, 1));
  const isLast = isGroup(holder) && Object.keys(holder).length === 1 && outer.length > 0;
  return isLast ? takenOut(file, outer) : withValue(file, path, undefined);
}

/** Or a later record with the same key would have them. */
function withoutTranslations(root: string, record: Entry): NewFiles {
  const keys = slotsIn(record, record.value).flatMap(({ key, isShared }) => (isShared ? [] : key));
  return [...findLanguages(root, [])].flatMap(([tag, path]) => {
    if (tag === baseLanguage) return [];
    const folder = readLanguageFolder(root, { tag, path }, []);
    const own = keys.filter((key) => folder.entries.has(key));
    return textFiles(root, folder, new Map(own.map((key) => [key, undefined])));
  });
}

export function deleteRecord(workspace: Workspace, place: Place): Promise<number | undefined> {
  return save(workspace, async (write) => {
    const written = readWritten(workspace.root);
    const record = recordAt(written, place);
    const { facts } = await usesOf(workspace, written, record);
    const { compare } = new Intl.Collator('en', { numeric: true });
    const edited = new Map<ContentName, Value>();
    // From the end, so that each path still leads where it did.
    const going = [
      ...facts.filter(({ goes }) => goes),
      { collection: contentFormOf(place).name, path: record.at },
    ].toSorted((one, other) => compare(other.path.join(), one.path.join()));
    for (const { collection, path } of going) {
      edited.set(collection, takenOut(edited.get(collection) ?? written.facts[collection], path));
    }
    const files = [
      ...[...edited].flatMap(([name, next]) => factsFile(written, name, next)),
      ...englishFiles(written, record),
    ];
    await refuseNewErrors(workspace, { files });
    write([...files, ...withoutTranslations(workspace.root, record)]);
  });
}
