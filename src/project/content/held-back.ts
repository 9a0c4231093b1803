import { startOfDay } from '#schema/constants.ts';
import type { Content } from '#schema/content.ts';
import { DateTime, TextRef } from '#schema/values.ts';
import { isObject } from '../files/json-file.ts';
import { interfaceTexts } from '../locales/interface-texts.ts';
import type { Locale } from '../locales/publishing.ts';
import type { Project } from '../project.ts';
import { fileFinder, type PublicFile } from './public-files.ts';
import type { ContentField } from './read-content.ts';

/** Why a release leaves this record out, if it does. */
export function reasonToHold(
  { info, value }: ContentField,
  now: number,
): 'sample' | 'draft' | 'scheduled' | undefined {
  if (info.type !== 'record' || !isObject(value)) return undefined;
  if (value.sample === true) return 'sample';
  if (value.draft === true) return 'draft';
  const { published } = value;
  const isToCome = published instanceof DateTime && now < startOfDay(published.iso);
  return isToCome ? 'scheduled' : undefined;
}

export type Place = Pick<ContentField, 'collection' | 'path'>;

/** The steps to some places, as a tree. `true` ends each. */
type Branches = Map<string, Branches | true>;

const stepsTo = ({ collection, path }: Place): string[] => [collection, ...path.map(String)];

function treeOf(places: Place[]): Branches {
  const tree: Branches = new Map();
  for (const steps of places.map(stepsTo)) {
    let at: Branches | true = tree;
    for (const [depth, step] of steps.entries()) {
      if (at === true) break;
      const next: Branches | true = depth === steps.length - 1 || (at.get(step) ?? new Map());
      at.set(step, next);
      at = next;
    }
  }
  return tree;
}

function isIn(tree: Branches, place: Place): boolean {
  let at: Branches | true | undefined = tree;
  for (const step of stepsTo(place)) at = at === true || at?.get(step);
  return at === true;
}

/** Copies only what holds a place that goes. A list in a list, such as a column, goes with its last entry. */
function pruned(value: unknown, tree: Branches | undefined): unknown {
  if (!tree || typeof value !== 'object' || value === null) return value;
  const isList = Array.isArray(value);
  const kept = Object.entries(value).flatMap(([step, part]): [string, unknown][] => {
    const branch = tree.get(step);
    if (branch === true) return [];
    const rest = pruned(part, branch);
    return isList && branch && Array.isArray(rest) && rest.length === 0 ? [] : [[step, rest]];
  });
  return isList ? kept.map(([, part]) => part) : Object.fromEntries(kept);
}

function textKeysOf(fields: ContentField[]): string[] {
  return fields.flatMap(({ holder, path }) => {
    const value = holder[String(path.at(-1))];
    return value instanceof TextRef ? value.textKey : [];
  });
}

/** The files that these fields and texts link to. A redirect is no reason to publish one. */
function linkedFiles(
  { publicFiles, textLinks }: Project,
  fields: ContentField[],
  hasText: (key: string) => boolean,
): Set<PublicFile> {
  const fileAt = fileFinder(publicFiles);
  const links = [
    ...fields.flatMap(({ collection, info, value }) =>
      info.type === 'link' && collection !== 'redirects' ? String(value) : [],
    ),
    ...textLinks.flatMap(({ key, target }) => (hasText(key) ? target : [])),
  ];
  // Most hosts answer `/tour` with `tour.html`.
  return new Set(
    links.flatMap((link) => fileAt(link) ?? fileAt(link.replace(/\/?([?#].*)?$/s, '.html')) ?? []),
  );
}

/** The project without these places, and without the texts and the files that only they use. */
export function without(project: Project, places: Place[]): Project {
  if (places.length === 0) return project;
  const tree = treeOf(places);
  const fields = project.fields.filter((field) => !isIn(tree, field));
  const gone = project.fields.filter((field) => isIn(tree, field));

  const used = new Set([...textKeysOf(fields), ...interfaceTexts.keys()]);
  const unused = new Set(textKeysOf(gone).filter((key) => !used.has(key)));
  const withUsedTexts = (locale: Locale): Locale => ({
    ...locale,
    texts: Object.fromEntries(Object.entries(locale.texts).filter(([key]) => !unused.has(key))),
  });
  const locales = project.locales.map(withUsedTexts);

  const linked = linkedFiles(project, gone, (key) => unused.has(key));
  const shared = linkedFiles(project, fields, (key) => !unused.has(key));
  return {
    ...project,
    content: pruned(project.content, tree) as Content,
    fields,
    english: locales[0] ?? project.english,
    locales,
    publicFiles: project.publicFiles.filter((file) => !linked.has(file) || shared.has(file)),
  };
}

/** The samples, the drafts and the records dated after today, with every reference to one. */
export function heldBackPlaces({ fields }: Project, now: number): Place[] {
  const records = fields.filter((field) => reasonToHold(field, now));
  const names = new Set(
    records.flatMap(({ collection, keys, value }) =>
      keys.length === 0 && isObject(value) ? `${collection} ${String(value.key)}` : [],
    ),
  );
  const references = fields.filter(
    ({ info, value }) =>
      info.type === 'reference' && info.to.some((name) => names.has(`${name} ${String(value)}`)),
  );
  return [...records, ...references];
}
