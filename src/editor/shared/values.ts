// What a form holds: plain JSON, in which undefined is a field that is left out.
export type Value = string | number | boolean | null | undefined | Value[] | Values;
export type Values = { [name: string]: Value };
export type Path = (string | number)[];

export function isGroup(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const groupOf = (value: Value): Values => (isGroup(value) ? value : {});
export const listOf = (value: Value): Value[] => (Array.isArray(value) ? value : []);
export const textOf = (value: Value): string => (typeof value === 'object' ? '' : `${value ?? ''}`);

export function valueAt(value: Value, path: Path): Value {
  return path.reduce<Value>(
    (holder, step) =>
      holder && typeof holder === 'object' && Object.hasOwn(holder, step)
        ? (holder as Values)[step]
        : undefined,
    value,
  );
}

export function withValue(holder: Value, [step, ...rest]: Path, value: Value): Value {
  if (step === undefined) return value;
  const inner = withValue(valueAt(holder, [step]), rest, value);
  if (typeof step === 'string') return { ...groupOf(holder), [step]: inner };
  return listOf(holder).toSpliced(step, 1, inner);
}

const stepsIn = (...values: Value[]): Path => [
  ...new Set(
    values.flatMap((value): Path =>
      Array.isArray(value) ? [...value.keys()] : Object.keys(groupOf(value)),
    ),
  ),
];

/** The paths of the single values that differ. */
export function differences(one: Value, other: Value): Path[] {
  const steps = stepsIn(one, other);
  const isLeaf = (value: Value): boolean => value !== undefined && typeof value !== 'object';
  if (steps.length === 0 || isLeaf(one) || isLeaf(other)) {
    return JSON.stringify(one) === JSON.stringify(other) ? [] : [[]];
  }
  return steps.flatMap((step) =>
    differences(valueAt(one, [step]), valueAt(other, [step])).map((path) => [step, ...path]),
  );
}

export const isSame = (one: Value, other: Value): boolean => differences(one, other).length === 0;

/** The path of each single value in it. */
export const pathsIn = (value: Value): Path[] => differences(value, undefined);

const keyOf = (entry: Value): Value => (isGroup(entry) ? entry.key : entry);

function isKeyed(list: Value): list is Value[] {
  const keys = listOf(list).map(keyOf);
  return (
    Array.isArray(list) &&
    keys.every((key, at) => typeof key === 'string' && keys.indexOf(key) === at)
  );
}

/** In their order, unless I changed it. A record that I have added has no key yet. */
function mergedRecords(base: Value[], mine: Value[], theirs: Value[]): Value[] {
  const isTwin =
    (entry: Value) =>
    (other: Value): boolean =>
      other === entry || (Boolean(keyOf(entry)) && keyOf(other) === keyOf(entry));
  const keptOf = (list: Value[], other: Value[]): Value[] =>
    list.filter((entry) => other.some(isTwin(entry))).map(keyOf);
  const [first, second] = isSame(keptOf(base, mine), keptOf(mine, base))
    ? [theirs, mine]
    : [mine, theirs];
  const all = [...first];
  for (const [at, entry] of second.entries()) {
    if (!all.some(isTwin(entry))) all.splice(all.findIndex(isTwin(second[at - 1])) + 1, 0, entry);
  }
  return all
    .map((entry) =>
      merged(base.find(isTwin(entry)), mine.find(isTwin(entry)), theirs.find(isTwin(entry))),
    )
    .filter((entry) => entry !== undefined);
}

/** Their version, with what I changed since `base`. Where we both changed one thing, mine. */
export function merged(base: Value, mine: Value, theirs: Value): Value {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs)) return mine;
  if (isKeyed(base) && isKeyed(theirs) && Array.isArray(mine))
    return mergedRecords(base, mine, theirs);
  if (!isGroup(mine) || !isGroup(theirs)) return mine;
  const partsAt = (name: string): [Value, Value, Value] => [
    valueAt(base, [name]),
    valueAt(mine, [name]),
    valueAt(theirs, [name]),
  ];
  return Object.fromEntries(
    Object.keys({ ...theirs, ...mine }).map((name) => [name, merged(...partsAt(name))]),
  );
}
