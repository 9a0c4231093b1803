// A form, as the server describes it from a schema and the browser draws it.
import type { TextField } from '#schema/fields.ts';
import { groupOf, isGroup, isSame, textOf, valueAt, type Value, type Values } from './values.ts';

type Common = {
  note?: string;
  optional?: boolean;
  /** What holds while it is left out. */
  fallback?: Value;
};

export type Text = Common & Pick<TextField, 'format' | 'limit'> & { type: 'text' };

export type List = Common & { type: 'list'; of: Field; most?: number };

export type Group = Common & {
  type: 'group';
  fields: Record<string, Field>;
  record?: {
    textsAt?: string;
    /** Its file may give it as its key alone. */
    isKeyOnly?: boolean;
    /** Several records name it, as they do a category. */
    isShared?: boolean;
    /** Its one text stands under its key, with no name of its own. */
    isLabel?: boolean;
  };
};

/** One of several forms. `by` is the field that names the form, as a section's layout does. */
export type Either = Common & { type: 'either'; options: Field[]; by?: string };

export type Choice = Common & { type: 'choice'; choices: string[] };

export type Reference = Common & { type: 'reference'; to: string[] };

/** A `flag` is on when it holds its one value. */
export type Flag = Common & { type: 'flag'; on: Value };

export type Typed =
  'string' | 'number' | 'date' | 'time' | 'url' | 'email' | 'phone' | 'link' | 'embed';

export type Plain = Common & {
  type: Typed | 'colour' | 'icon' | 'photo' | 'video' | 'pairs' | 'hidden';
};

export type Field = Text | List | Group | Either | Choice | Reference | Flag | Plain;

/** What one form edits: a record of a list or, with no `list`, the rest of a content file. */
export type Place = { collection: string; list?: string; key?: string };

export const isSamePlace = (one?: Place, other?: Place): boolean => isSame(one, other);

/** In a place's `collection`, it stands for the interface's texts. Their file is the `list`. */
export const interfaceCollection = 'texts';

export function choicesIn(field: Field | undefined): string[] {
  return field?.type === 'choice' ? field.choices : [];
}

/** The form that this value has. */
export function formOf(field: Field, value: Value): Field {
  if (field.type !== 'either') return field;
  const { options, by } = field;
  const fits = (option: Field): boolean => {
    if (option.type !== 'group') return choicesIn(option).includes(textOf(value));
    return by
      ? choicesIn(option.fields[by]).includes(textOf(valueAt(value, [by])))
      : isGroup(value);
  };
  return options.find(fits) ?? field;
}

/** Changes each value, and then those inside what it has become. */
export function mapValues(
  field: Field,
  old: Value,
  change: (form: Field, value: Value) => Value,
): Value {
  const form = formOf(field, old);
  const value = change(form, old);
  if (form.type === 'list' && Array.isArray(value)) {
    return value.map((entry) => mapValues(form.of, entry, change));
  }
  if (form.type !== 'group' || !isGroup(value)) return value;
  const inner = Object.entries(form.fields).map(
    ([name, each]) => [name, mapValues(each, valueAt(value, [name]), change)] as const,
  );
  const unknown = Object.entries(value).filter(([name]) => !Object.hasOwn(form.fields, name));
  return Object.fromEntries([...inner, ...unknown]);
}

/** What a new value starts as. */
export function blankOf(field: Field): Value {
  if (field.type === 'list') return [];
  if (field.type === 'choice') return field.choices[0];
  if (field.type === 'flag') return false;
  if (field.type !== 'group') return '';
  const values = Object.entries(field.fields).flatMap(([name, each]): [string, Value][] => {
    // A new record's long texts are Markdown.
    if (name === 'format' && each.type === 'flag') return [[name, each.on]];
    if (each.type === 'group' && each.record?.isShared) return [];
    const isNeeded = !each.optional && ['list', 'group', 'choice', 'flag'].includes(each.type);
    return isNeeded ? [[name, blankOf(each)]] : [];
  });
  return Object.fromEntries(values);
}

/** The name of the field that a record is known by: its first line of text. */
export function titleFieldOf({ fields }: Group): string | undefined {
  const lines = Object.entries(fields).filter(
    ([, each]) => each.type === 'text' && each.format === 'line',
  );
  const needed = lines.find(([, each]) => !each.optional);
  return (needed ?? lines.find(([name]) => name !== 'alt'))?.[0];
}

export function titleOf(field: Field, value: Value): string {
  const form = formOf(field, value);
  const name = form.type === 'group' && titleFieldOf(form);
  const values: Values = groupOf(value);
  return name ? textOf(values[name]) : '';
}

/** As a key or a file's name. */
export function slugOf(words: string): string {
  const plain = words
    .replace(/\{\{.*?\}\}/g, '')
    .toLowerCase()
    // Hausa's hooked letters are not made of a plain one and a mark.
    .replace(/[ɓɗƙƴ]/g, (letter) => 'bdky'.charAt('ɓɗƙƴ'.indexOf(letter)))
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '');
  return (plain.match(/[a-z\d]+/g) ?? []).slice(0, 8).join('-').slice(0, 80);
}

export function unusedName(name: string, isTaken: (name: string) => boolean): string {
  let tried = name;
  for (let number = 2; isTaken(tried); number++) tried = `${name}-${number}`;
  return tried;
}
