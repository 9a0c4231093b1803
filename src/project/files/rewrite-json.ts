// Gives a JSON file a new value. What has not changed stays just as its owner typed it.
import { isDeepStrictEqual } from 'node:util';
import { parseTree, type Node } from 'jsonc-parser';
import { encodedLike } from './edit-json.ts';
import type { NewFiles } from './journal.ts';
import { isObject } from './json-file.ts';
import { readText } from './text-file.ts';

/** Prettier's, so that a checkout's files still pass its check. */
const lineWidth = 100;

type Layout = {
  source: string;
  step: string;
  /** A new group takes one line if it fits, as a cohort does. Groups of texts never do. */
  isCompact: boolean;
};

/** `taken` counts the characters that share the value's line. */
type Spot = { old: Node | undefined; indent: string; taken: number };

const textOf = ({ source }: Layout, { offset, length }: Node): string =>
  source.slice(offset, offset + length);

const valueOf = (layout: Layout, node: Node): unknown => JSON.parse(textOf(layout, node));

/** Pairs each entry with the one that it was: the same, or of the same key, or in the same place. */
function formerEntries(layout: Layout, entries: unknown[], nodes: Node[]): (Node | undefined)[] {
  const left = new Map(nodes.map((node) => [node, valueOf(layout, node)]));
  const found: (Node | undefined)[] = [];
  const tests: ((entry: unknown, old: unknown, isInPlace: boolean) => boolean)[] = [
    (entry, old) => isDeepStrictEqual(entry, old),
    (entry, old) => isObject(entry) && isObject(old) && 'key' in old && entry.key === old.key,
    (_entry, _old, isInPlace) => isInPlace,
  ];
  for (const fits of tests) {
    for (const [at, entry] of entries.entries()) {
      const node = (found[at] ??= [...left].find(([each, old]) =>
        fits(entry, old, each === nodes[at]),
      )?.[0]);
      if (node) left.delete(node);
    }
  }
  return found;
}

function partsOf(layout: Layout, value: object, { old, indent }: Spot): string[] {
  const inner = indent + layout.step;
  const part = (start: string, entry: unknown, node: Node | undefined): string =>
    start + print(layout, entry, { old: node, indent: inner, taken: start.length + 1 });
  if (Array.isArray(value)) {
    const nodes = formerEntries(layout, value, old?.type === 'array' ? (old.children ?? []) : []);
    return value.map((entry, at) => part('', entry, nodes[at]));
  }
  const properties = old?.type === 'object' ? (old.children ?? []) : [];
  const nodes = new Map(
    properties.map(({ children = [] }) => [String(children[0]?.value), children[1]]),
  );
  const fields = new Map(Object.entries(value));
  return [...new Set([...nodes.keys(), ...fields.keys()])]
    .filter((name) => fields.has(name))
    .map((name) => part(`${JSON.stringify(name)}: `, fields.get(name), nodes.get(name)));
}

function isTall(layout: Layout, value: object, old: Node | undefined): boolean {
  if (Array.isArray(value)) {
    const holdsSeveral = (entry: unknown): boolean =>
      typeof entry === 'object' && Object.keys(entry ?? {}).length > 1;
    return value.length > 1 && value.every(holdsSeveral);
  }
  const isNew = old?.type !== 'object' || old.children?.length === 0;
  return isNew ? !layout.isCompact : /^\{\s*\n/.test(textOf(layout, old));
}

function print(layout: Layout, value: unknown, spot: Spot): string {
  const { old, indent, taken } = spot;
  if (old && isDeepStrictEqual(valueOf(layout, old), value)) return textOf(layout, old);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);

  const parts = partsOf(layout, value, spot);
  const [open, close, gap] = Array.isArray(value) ? ['[', ']', ''] : ['{', '}', ' '];
  if (parts.length === 0) return open + close;
  const line = open + gap + parts.join(', ') + gap + close;
  const fits = !line.includes('\n') && indent.length + taken + line.length <= lineWidth;
  if (fits && indent && !isTall(layout, value, old)) return line;
  const newLine = `\n${indent}${layout.step}`;
  return `${open}${newLine}${parts.join(`,${newLine}`)}\n${indent}${close}`;
}

/** `source` is valid JSON, or empty for a new file. */
export function rewriteJson(source: string, value: object, { isCompact = false } = {}): string {
  const layout = { source, isCompact, step: /^[ \t]+(?=")/m.exec(source)?.[0] ?? '  ' };
  const old = parseTree(source);
  // Drops what is undefined, as the file would.
  const plain: unknown = JSON.parse(JSON.stringify(value));
  const text = print(layout, plain, { old, indent: '', taken: 0 });
  return old
    ? source.slice(0, old.offset) + text + source.slice(old.offset + old.length)
    : `${text}\n`;
}

/** The file as `edit` changes it, in its own encoding. None, if that leaves it as it is. */
export function editedFile(
  root: string,
  file: string,
  edit: (old: unknown) => object,
  { isCompact = false } = {},
): NewFiles {
  const old = readText(root, file, []) ?? '';
  const text = rewriteJson(old, edit(JSON.parse(old.trim() || '{}')), { isCompact });
  return text === old ? [] : [[file, encodedLike(root, file, text)]];
}
