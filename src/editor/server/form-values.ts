// A form holds a record's facts and its English texts as one value. Files keep them apart.
import {
  formOf,
  mapValues,
  slugOf,
  titleOf,
  unusedName,
  type Field,
  type Group,
  type Text,
} from '../shared/fields.ts';
import {
  groupOf,
  isGroup,
  isSame,
  listOf,
  textOf,
  valueAt,
  withValue,
  type Path,
  type Value,
} from '../shared/values.ts';

/** A form, with the namespace and the groups that its texts stand under. */
export type Form = { field: Field; textSteps: string[] };

export type TextSlot = { key: string; path: Path; isShared: boolean; format: Text['format'] };

export type ReadText = (key: string) => string | undefined;

const textKey = ([namespace, ...steps]: string[]): string => `${namespace}:${steps.join('.')}`;

/** Every text that a value has a place for, written or not. */
export function slotsIn({ field, textSteps }: Form, value: Value, path: Path = []): TextSlot[] {
  const form = formOf(field, value);
  if (form.type === 'list') {
    return listOf(value).flatMap((entry, at) =>
      slotsIn({ field: form.of, textSteps }, entry, [...path, at]),
    );
  }
  if (form.type !== 'group' || !isGroup(value)) return [];
  const { fields, record } = form;
  const key = textOf(value.key ?? fields.key?.fallback);
  const own = record ? [...(record.textsAt?.split(':') ?? textSteps), key] : textSteps;
  return Object.entries(fields).flatMap(([name, inner]) => {
    const steps = record?.isLabel ? own : [...own, name];
    return inner.type === 'text'
      ? {
          key: textKey(steps),
          path: [...path, name],
          isShared: Boolean(record?.isShared),
          format: inner.format,
        }
      : slotsIn({ field: inner, textSteps: steps }, valueAt(value, [name]), [...path, name]);
  });
}

export function joinTexts(form: Form, facts: Value, read: ReadText): Value {
  const spelledOut = mapValues(form.field, facts, (field, value) => {
    if (field.type === 'group' && field.record?.isKeyOnly && typeof value === 'string')
      return { key: value };
    return field.type === 'list' && listOf(field.fallback).length > 0
      ? (value ?? field.fallback)
      : value;
  });
  return slotsIn(form, spelledOut).reduce(
    (value, { key, path }) => withValue(value, path, read(key) || undefined),
    spelledOut,
  );
}

/** Gives a record that has no key one that is made from its title. */
export function withKey(field: Field, value: Value, isTaken: (key: string) => boolean): Value {
  const form = formOf(field, value);
  if (form.type !== 'group' || !form.record || !isGroup(value)) return value;
  if (value.key || form.fields.key?.fallback) return value;
  const words = titleOf(form, value) || textOf(value.layout);
  return { ...value, key: unusedName(slugOf(words) || 'item', isTaken) };
}

export function hasKey(records: Value[], key: string): boolean {
  // Keys name folders, and Windows and macOS ignore capitals.
  return records.some((each) => textOf(valueAt(each, ['key']) ?? each).toLowerCase() === key);
}

/** A new category with the very name of one that exists is that category. */
function isOtherShared(field: Group, value: Value, key: string, read: ReadText): boolean {
  return slotsIn({ field, textSteps: [] }, withValue(value, ['key'], key)).some(
    (slot) => ![undefined, valueAt(value, slot.path)].includes(read(slot.key)),
  );
}

function withKeys(field: Field, all: Value, read: ReadText): Value {
  return mapValues(field, all, (form, value) => {
    if (form.type === 'group') {
      return withKey(
        form,
        value,
        (key) => Boolean(form.record?.isShared) && isOtherShared(form, value, key, read),
      );
    }
    if (form.type !== 'list' || !Array.isArray(value)) return value;
    if (form.of.type === 'group' && form.of.record?.isShared) return value;
    return value.reduce<Value[]>(
      (entries, entry, at) =>
        entries.with(
          at,
          withKey(form.of, entry, (key) => hasKey(entries, key)),
        ),
      value,
    );
  });
}

function withoutTexts(field: Field, all: Value): Value {
  return mapValues(field, all, (form, value) => {
    if (form.type === 'text') return undefined;
    if (form.type === 'list' && listOf(value).length > 0 && isSame(value, form.fallback))
      return undefined;
    if (form.type !== 'group' || !form.record?.isKeyOnly || !isGroup(value)) return value;
    const facts = Object.keys(value).filter(
      (name) => value[name] !== undefined && form.fields[name]?.type !== 'text',
    );
    return facts.length > 1 && !form.record.isShared ? value : value.key;
  });
}

/** `texts` has undefined for each text that is not written. */
export function splitTexts(
  form: Form,
  typed: Value,
  read: ReadText,
): { facts: Value; texts: Map<string, string | undefined> } {
  const value = withKeys(form.field, groupOf(typed), read);
  const texts = new Map<string, string | undefined>();
  for (const { key, path, isShared } of slotsIn(form, value)) {
    const text = textOf(valueAt(value, path));
    // A shared text can stand in a form several times, or have been only chosen there.
    const asChosen = valueAt(value, [...path.slice(0, -1), 'asChosen']);
    if (isShared && [read(key), asChosen].includes(text)) continue;
    texts.set(key, text.trim() ? text : undefined);
  }
  return { facts: withoutTexts(form.field, value), texts };
}
