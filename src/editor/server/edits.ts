// Turns a change to a form into the new text of the files that it touches.
import type { ContentName } from '#schema/content.ts';
import { recordNamespaces } from '#schema/declared-fields.ts';
import { contentFileOf, schemaLinkOf } from '#project/content/read-content.ts';
import type { NewFiles } from '#project/files/journal.ts';
import { editedFile } from '#project/files/rewrite-json.ts';
import {
  cleanText,
  namespaceFile,
  splitKey,
  type LanguageFolder,
} from '#project/locales/language-folder.ts';
import { interfaceCollection, type Place } from '../shared/fields.ts';
import {
  groupOf,
  isGroup,
  isSame,
  listOf,
  textOf,
  valueAt,
  withValue,
  type Value,
  type Values,
} from '../shared/values.ts';
import { hasKey, slotsIn, splitTexts, withKey } from './form-values.ts';
import { contentFormOf, entryAt, type Entry, type Written } from './written.ts';

/** New English texts or translations, by their keys. Undefined takes one out. */
type Texts = Map<string, string | undefined>;

export function factsFile({ root, facts }: Written, name: ContentName, next: Value): NewFiles {
  if (isSame(facts[name], next)) return [];
  const edit = (old: Values): Values => ({
    $schema: Object.keys(old).length > 0 ? old.$schema : schemaLinkOf(root, name),
    ...groupOf(next),
  });
  return editedFile(root, contentFileOf(name), (old) => edit(old as Values), { isCompact: true });
}

/** One name in a file may hold several steps, as "items.bdm.name" does. An emptied group goes. */
function withText(tree: Values, steps: string[], text: string | undefined): Values {
  const taken = steps.findLastIndex((_, at) =>
    Object.hasOwn(tree, steps.slice(0, at + 1).join('.')),
  );
  const length = Math.max(taken, 0) + 1;
  const [name, rest] = [steps.slice(0, length).join('.'), steps.slice(length)];
  const inner = rest.length > 0 ? withText(groupOf(valueAt(tree, [name])), rest, text) : text;
  const isEmpty = isGroup(inner) && Object.values(inner).every((each) => each === undefined);
  return { ...tree, [name]: isEmpty ? undefined : inner };
}

export function textFiles(root: string, folder: LanguageFolder, texts: Texts): NewFiles {
  const all = [...texts].map(([key, text]) => ({ ...splitKey(key), text }));
  return [...new Set(all.map(({ namespace }) => namespace))].flatMap((namespace) => {
    const own = all.filter((each) => each.namespace === namespace);
    return editedFile(root, namespaceFile(folder, namespace), (old) =>
      own.reduce((tree, { path, text }) => withText(tree, path, text), old as Values),
    );
  });
}

/** Writes the texts that differ, and takes out those that the entry no longer has a place for. */
export function englishFiles(
  written: Written,
  old: Entry | undefined,
  texts: Texts = new Map(),
): NewFiles {
  const gone = old
    ? slotsIn(old, old.value).filter(({ key, isShared }) => !isShared && !texts.has(key))
    : [];
  const changed = [...texts, ...gone.map(({ key }) => [key, undefined] as const)]
    .filter(([key, text]) => text !== (written.read(key) || undefined))
    .map(([key, text]) => [key, text && cleanText(text).trim()] as const);
  return textFiles(written.root, written.english, new Map(changed));
}

/** A record that is not in its list is added to it. `place` is where it then is. */
export function filesFor(
  written: Written,
  place: Place,
  typed: Value,
): { files: NewFiles; place: Place } {
  const old = entryAt(written, place);
  if (place.collection === interfaceCollection) {
    if (!old) throw new Error(`The site has no texts called "${place.key}".`);
    const { texts } = splitTexts(old, typed, written.read);
    // Left out, an interface text would come from the package again. Empty, it gets its error.
    for (const [key, text] of recordNamespaces.has(place.list ?? '') ? [] : texts)
      texts.set(key, text ?? '');
    return { files: englishFiles(written, old, texts), place };
  }

  const { name, ...form } = contentFormOf(place);
  const file = written.facts[name];
  const { list } = place;
  const records = list === undefined ? [] : listOf(file[list]);
  // Only a rename changes a key, since it also moves the translations and the links.
  const keyed = old?.place.key
    ? withValue(typed, ['key'], old.place.key)
    : withKey(form.field, typed, (key) => hasKey(records, key));
  const { facts, texts } = splitTexts(form, keyed, written.read);
  // Its list gets an error for a key that is taken. The texts must stay their owner's even so.
  if (!old && hasKey(records, textOf(valueAt(keyed, ['key'])).toLowerCase())) {
    for (const key of texts.keys()) if (written.read(key)) texts.delete(key);
  }
  const cleared = Object.fromEntries(
    Object.keys(groupOf(old?.value)).map((field) => [field, undefined]),
  );
  const next =
    list === undefined
      ? { ...file, ...cleared, ...groupOf(facts) }
      : withValue(file, old?.at ?? [list, records.length], facts);
  return {
    files: [...factsFile(written, name, next), ...englishFiles(written, old, texts)],
    place: list === undefined ? place : { ...place, key: textOf(valueAt(keyed, ['key'])) },
  };
}
