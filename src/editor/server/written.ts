// The content and the English texts as they are written, and the forms that they fall into.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { collections, contentNames, type ContentName } from '#schema/content.ts';
import { declaredFields, recordNamespaces, textFieldAt } from '#schema/declared-fields.ts';
import { baseLanguage } from '#schema/language.ts';
import { interfaceNamespaces, withoutPlural } from '#schema/text-keys.ts';
import { contentFileOf } from '#project/content/read-content.ts';
import { finishChanges } from '#project/files/journal.ts';
import { readJsonFile } from '#project/files/json-file.ts';
import { guidanceOf } from '#project/locales/guidance.ts';
import { packageTexts } from '#project/locales/interface-texts.ts';
import {
  readLanguageFolder,
  splitKey,
  type LanguageFolder,
} from '#project/locales/language-folder.ts';
import { findLanguages } from '#project/locales/language.ts';
import { stopOnErrors, type Problem } from '#project/problems.ts';
import {
  interfaceCollection,
  titleOf,
  type Field,
  type Group,
  type Place,
} from '../shared/fields.ts';
import { listOf, textOf, valueAt, type Path, type Value, type Values } from '../shared/values.ts';
import { describe } from './describe.ts';
import { joinTexts, type Form, type ReadText } from './form-values.ts';

export type Written = {
  root: string;
  facts: Record<ContentName, Values>;
  english: LanguageFolder;
  read: ReadText;
  /** With the interface texts that the package lends. */
  textKeys: string[];
};

/** A place, with its form and what that holds. `at` is the path of its facts in their file. */
export type Entry = Form & { place: Place; value: Value; title: string; at: Path };

/** Stops on a file that cannot be read whole, since writing it again would lose the rest. */
export function readWritten(root: string): Written {
  finishChanges(root);
  const problems: Problem[] = [];
  const facts = contentNames.map((name) => {
    const file = contentFileOf(name);
    return [
      name,
      (existsSync(join(root, file)) && readJsonFile(root, file, problems)?.value) || {},
    ] as const;
  });
  const path = findLanguages(root, []).get(baseLanguage) ?? `locales/${baseLanguage}`;
  const english = readLanguageFolder(root, { tag: baseLanguage, path }, problems);
  stopOnErrors(problems);
  const entries = new Map([...packageTexts(baseLanguage).entries, ...english.entries]);
  return {
    root,
    facts: Object.fromEntries(facts) as Written['facts'],
    english,
    read: (key) => entries.get(key)?.text,
    textKeys: [...entries.keys()],
  };
}

/** Each list of records at the top of a file has a screen of its own. What is left is its settings. */
function partsOf(name: ContentName): { lists: Map<string, Field>; settings: Group } {
  const whole = describe(collections[name]);
  if (whole.type !== 'group') throw new Error(`${contentFileOf(name)} must be a group of fields.`);
  const lists = new Map(
    Object.entries(whole.fields).flatMap(([list, field]) =>
      !whole.record && field.type === 'list' && field.of.type === 'group' && field.of.record
        ? [[list, field.of] as const]
        : [],
    ),
  );
  const fields = Object.fromEntries(
    Object.entries(whole.fields).filter(([field]) => !lists.has(field)),
  );
  return { lists, settings: { ...whole, fields, optional: false } };
}

const parts = new Map(contentNames.map((name) => [name as string, { name, ...partsOf(name) }]));

/** The files of categories and the like. One that no record uses can be emptied only from there. */
const sharedNamespaces = new Set(
  declaredFields.flatMap(({ shared, textSteps }) => (shared ? textSteps.slice(0, 1) : [])),
);

/** Holds the texts that stand in no group of their file. */
const looseTexts = 'general';

function groupNameOf(key: string): string {
  const [first = '', second] = splitKey(key).path;
  return second === undefined ? looseTexts : first;
}

function interfaceEntries({ textKeys, read }: Written, list: string): Entry[] {
  const isShared = sharedNamespaces.has(list);
  const keys = textKeys
    .filter((key) => splitKey(key).namespace === list)
    .filter((key) => !recordNamespaces.has(list) || textFieldAt(splitKey(key))?.shared);
  return [...new Set(keys.map(groupNameOf))].map((name) => {
    const start = name === looseTexts ? 0 : 1;
    const fields = keys
      .filter((key) => groupNameOf(key) === name)
      .map((key): [string, Field] => {
        const text = read(key) ?? '';
        const { note, limit } = guidanceOf({
          key: withoutPlural(key),
          text,
          hash: '',
          markdown: false,
          unfilled: new Set(),
        });
        const format = text.includes('\n') ? 'lines' : 'line';
        return [
          splitKey(key).path.slice(start).join('.'),
          { type: 'text', format, note, limit, optional: isShared },
        ];
      });
    const form: Form = {
      field: { type: 'group', fields: Object.fromEntries(fields) },
      textSteps: start ? [list, name] : [list],
    };
    const place = { collection: interfaceCollection, list, key: name };
    return { ...form, place, value: joinTexts(form, {}, read), title: '', at: [] };
  });
}

/** The lists and the settings, in the order of the schemas. */
export const sections: Place[] = [
  ...[...parts].flatMap(([collection, { lists, settings }]) => [
    ...[...lists.keys()].map((list) => ({ collection, list })),
    ...(Object.keys(settings.fields).length > 0 ? [{ collection }] : []),
  ]),
  ...[...interfaceNamespaces, ...sharedNamespaces].map((list) => ({
    collection: interfaceCollection,
    list,
  })),
];

/** Throws if the content has no such list or settings. */
export function contentFormOf({ collection, list }: Place): Form & { name: ContentName } {
  const found = parts.get(collection);
  const field = list === undefined ? found?.settings : found?.lists.get(list);
  if (!found || !field)
    throw new Error(`The site has no "${[collection, list].join(' ').trim()}" to edit.`);
  return { name: found.name, field, textSteps: list ? [collection, list] : [collection] };
}

export function entriesIn(written: Written, { collection, list }: Place): Entry[] {
  if (collection === interfaceCollection) return interfaceEntries(written, list ?? '');
  const { name, ...form } = contentFormOf({ collection, list });
  const facts = written.facts[name];
  if (list === undefined) {
    const own = Object.entries(facts).filter(([field]) => !parts.get(name)?.lists.has(field));
    const value = joinTexts(form, Object.fromEntries(own), written.read);
    return [{ ...form, place: { collection }, value, title: '', at: [] }];
  }
  const firm = textOf(written.facts.site.firm);
  return listOf(facts[list]).map((record, index) => {
    const value = joinTexts(form, record, written.read);
    const key = textOf(valueAt(value, ['key']));
    const title = titleOf(form.field, value).replaceAll('{{firm}}', () => firm) || key;
    return { ...form, place: { collection, list, key }, value, title, at: [list, index] };
  });
}

export const allEntries = (written: Written): Entry[] =>
  sections.flatMap((section) => entriesIn(written, section));

export const entryAt = (written: Written, place: Place): Entry | undefined =>
  entriesIn(written, place).find((entry) => entry.place.key === place.key);
