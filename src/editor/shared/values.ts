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

function isKeyed(list: Value[]): boolean {
  const keys = list.map(keyOf);
  return keys.every((key, at) => typeof key === 'string' && keys.indexOf(key) === at);
}

/** Told the path of each change of theirs that gives way to mine. */
type OnLoss = (path: Path) => void;

const under =
  (onLoss: OnLoss, step: Path[number]): OnLoss =>
  (path) =>
    onLoss([step, ...path]);

/** In their order, unless I changed it. A record that I have added has no key yet. */
function mergedRecords(base: Value[], mine: Value[], theirs: Value[], onLoss: OnLoss): Value[] {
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
    .map((entry) => {
      const [old, my, their] = [base, mine, theirs].map((list) => list.find(isTwin(entry)));
      return merged(old, my, their, my === undefined ? onLoss : under(onLoss, mine.indexOf(my)));
    })
    .filter((entry) => entry !== undefined);
}

/** How many single values two entries have in common, wherever in a list they stand. */
function likeness(one: Value, other: Value): number {
  const valuesIn = (entry: Value): string[] =>
    pathsIn(entry).map((path) =>
      JSON.stringify([path.filter((step) => typeof step === 'string'), valueAt(entry, path)]),
    );
  const others = new Set(valuesIn(other));
  return valuesIn(one).filter((value) => others.has(value)).length;
}

/** With no keys, an entry may have moved if what is new in another place is as much like it. */
function keepsPositions(base: Value[], list: Value[]): boolean {
  const changed = [...list.keys()].filter((at) => !isSame(base[at], list[at]));
  const mayHaveMoved = (from: number): boolean => {
    const least = Math.max(likeness(base[from], list[from]), 1);
    return changed.some((to) => to !== from && likeness(base[from], list[to]) >= least);
  };
  return list.length >= base.length && !changed.some(mayHaveMoved);
}

/** `edited` in the order of `moved`, if that has only moved the entries of `base`. */
function reordered(base: Value[], moved: Value[], edited: Value[]): Value[] | undefined {
  const order = moved.map((entry) => base.findIndex((other) => isSame(entry, other)));
  const isOnlyMoved = order.length === base.length && base.every((_, at) => order.includes(at));
  if (!isOnlyMoved || !keepsPositions(base, edited)) return undefined;
  return [...order.map((at) => edited[at]), ...edited.slice(base.length)];
}

function mergedByPosition(base: Value[], mine: Value[], theirs: Value[], onLoss: OnLoss): Value[] {
  if (!keepsPositions(base, mine) || !keepsPositions(base, theirs)) {
    const both = reordered(base, mine, theirs) ?? reordered(base, theirs, mine);
    if (!both) onLoss([]);
    return both ?? mine;
  }
  const added = theirs.slice(base.length);
  return [
    ...base.map((entry, at) => merged(entry, mine[at], theirs[at], under(onLoss, at))),
    ...added,
    ...mine.slice(base.length).filter((entry) => !added.some((other) => isSame(entry, other))),
  ];
}

/** Their version, with what I changed since `base`. Where we both changed one thing, mine. */
export function merged(base: Value, mine: Value, theirs: Value, onLoss: OnLoss = () => {}): Value {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
  if (Array.isArray(mine) && Array.isArray(theirs)) {
    const merge = [listOf(base), theirs].every(isKeyed) ? mergedRecords : mergedByPosition;
    return merge(listOf(base), mine, theirs, onLoss);
  }
  if (!isGroup(mine) || !isGroup(theirs)) {
    onLoss([]);
    return mine;
  }
  const partsAt = (name: string): [Value, Value, Value] => [
    valueAt(base, [name]),
    valueAt(mine, [name]),
    valueAt(theirs, [name]),
  ];
  return Object.fromEntries(
    Object.keys({ ...theirs, ...mine }).map((name) => [
      name,
      merged(...partsAt(name), under(onLoss, name)),
    ]),
  );
}

/** Where `merged` drops a change of theirs. */
export function lostInMerge(base: Value, mine: Value, theirs: Value): Path[] {
  const lost: Path[] = [];
  merged(base, mine, theirs, (path) => lost.push(path));
  return lost;
}
