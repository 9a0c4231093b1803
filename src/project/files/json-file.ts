import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseTree, printParseErrorCode, visit, type Node, type ParseError } from 'jsonc-parser';
import type { z } from 'zod';
import { limits } from '../limits.ts';
import { ProblemsError, type Explanation, type Problem } from '../problems.ts';
import { explainIssues } from './schema-errors.ts';
import { readText } from './text-file.ts';

export type JsonPath = (string | number)[];

export type JsonFile = {
  file: string;
  value: Record<string, unknown>;
  /** The line of the value at `path` or, when there is none, of the nearest value around it. */
  lineOf(path: JsonPath): number;
};

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function pathName(path: JsonPath): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return steps.join('').replace(/^\./, '');
}

type OnDuplicate = (path: JsonPath, first: Node, second: Node) => void;

function valueOf(node: Node, path: JsonPath, onDuplicate: OnDuplicate): unknown {
  const children = node.children ?? [];
  if (node.type === 'array') {
    return children.map((child, index) => valueOf(child, [...path, index], onDuplicate));
  }
  if (node.type === 'string') return String(node.value).normalize();
  if (node.type !== 'object') return node.value;

  const fields = new Map<string, Node>();
  for (const { children: [name, value] = [] } of children) {
    if (!name || !value) continue;
    const field = String(name.value);
    const first = fields.get(field);
    if (first) onDuplicate([...path, field], first, value);
    else fields.set(field, value);
  }
  return Object.fromEntries(
    [...fields].map(([field, child]) => [field, valueOf(child, [...path, field], onDuplicate)]),
  );
}

/** Finds the value at a path or, when there is none, the nearest value around it. */
function nodeFinder(tree: Node): (path: JsonPath) => Node {
  // The parser's own search reads a whole group for each name in it.
  const groups = new Map<Node, Map<unknown, Node | undefined>>();
  const childOf = (node: Node, step: string | number): Node | undefined => {
    const children = node.children ?? [];
    if (node.type === 'array') return children[Number(step)];
    const fields =
      groups.get(node) ??
      new Map(
        children.toReversed().map((field) => [field.children?.[0]?.value, field.children?.[1]]),
      );
    groups.set(node, fields);
    return fields.get(step);
  };
  return (path) => {
    let node = tree;
    for (const step of path) {
      const child = childOf(node, step);
      if (!child) break;
      node = child;
    }
    return node;
  };
}

function lineFinder(text: string): (offset: number) => number {
  let ends: number[] | undefined;
  return (offset) => {
    ends ??= Array.from(text.matchAll(/\n/g), ({ index }) => index);
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

export const tooDeep: Explanation = {
  message: `Groups and lists are nested more than ${limits.jsonLevels} levels deep here.`,
  fix: 'Check that it is the right file. The site needs only a few levels.',
};

/** Stops at the first error: the others are mostly its echoes, and deep nesting fills the stack. */
function syntaxProblems(file: string, text: string): Problem[] {
  const stop = ({ offset, ...explanation }: Explanation & { offset: number }): never => {
    const line = lineFinder(text)(offset);
    throw new ProblemsError([{ severity: 'error', file, line, ...explanation }]);
  };
  let levels = 0;
  const enter = (offset: number): void => {
    if (++levels > limits.jsonLevels) stop({ offset, ...tooDeep });
  };
  const leave = (): number => levels--;
  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onError: (error, offset) => stop(explainSyntaxError(text, { error, offset })),
      },
      { disallowComments: true },
    );
    return [];
  } catch (error) {
    if (error instanceof ProblemsError) return error.problems;
    throw error;
  }
}

export function readJsonFile(
  root: string,
  file: string,
  problems: Problem[],
): JsonFile | undefined {
  const text = readText(root, file, problems);
  if (text === undefined) return undefined;
  if (!text.trim()) return { file, value: {}, lineOf: () => 1 };
  const [error] = syntaxProblems(file, text);
  if (error) {
    problems.push(error);
    return undefined;
  }

  const tree = parseTree(text);
  const lineAt = lineFinder(text);
  const onDuplicate: OnDuplicate = (path, first, second) => {
    problems.push({
      severity: 'error',
      file,
      line: lineAt(second.offset),
      key: pathName(path),
      message: `Duplicate key: it is also on line ${lineAt(first.offset)}.`,
      fix: 'Keep one of the two.',
    });
  };
  const value = tree && valueOf(tree, [], onDuplicate);
  if (!tree || !isObject(value)) {
    const message = 'This file does not hold named entries.';
    const fix = Array.isArray(value)
      ? 'Start it with {. A list of records is written { "items": [ … ] }.'
      : 'Start it with {.';
    problems.push({ severity: 'error', file, line: 1, message, fix });
    return undefined;
  }
  delete value.$schema;
  const nodeAt = nodeFinder(tree);
  return { file, value, lineOf: (path) => lineAt(nodeAt(path).offset) };
}

const quotes = 'Put names and texts between straight double quotes ("). Inside a text, write \\".';
const oneLine =
  'End the text with a straight double quote (") on the same line. For a new line inside it, write \\n.';

const syntaxErrors: Partial<Record<ReturnType<typeof printParseErrorCode>, [string, string]>> = {
  CommaExpected: ['a comma is missing', 'Put a comma after each entry but the last.'],
  ColonExpected: ['a colon is missing', 'Write each entry as "name": "text".'],
  ValueExpected: ['a value is missing', 'Write each entry as "name": "text".'],
  CloseBraceExpected: ['a closing } is missing', 'Close every { with a }.'],
  CloseBracketExpected: ['a closing ] is missing', 'Close every [ with a ].'],
  EndOfFileExpected: ['something follows the last }', 'Look for a } too many above this line.'],
  InvalidCommentToken: ['it holds a comment', 'Remove the comment.'],
  UnexpectedEndOfString: ['a text is not closed', oneLine],
  InvalidCharacter: ['a text holds a tab or a hidden character', 'Replace it with a space.'],
  InvalidEscapeCharacter: ['a backslash stands alone', 'Write a backslash as \\\\.'],
};

const unreadable: [string, string] = ['something here is not a name, a text or a number', quotes];
const noOpening: [string, string] = [
  'it does not start with {',
  'Keep only the first {, the last } and what is between them.',
];

/** A parser's error in plain words, at the place where the fix belongs. */
function explainSyntaxError(
  text: string,
  { error, offset }: Pick<ParseError, 'error' | 'offset'>,
): { offset: number; message: string; fix: string } {
  const code = printParseErrorCode(error);
  const before = text.slice(0, offset).trimEnd();
  const strayComma = before.endsWith(',') && /[}\]]/.test(text.charAt(offset));
  const [cause, fix] = strayComma
    ? ['a comma follows the last entry', 'Remove that comma.']
    : (syntaxErrors[code] ?? (before ? unreadable : noOpening));
  return {
    offset: strayComma || code === 'CommaExpected' ? before.length - 1 : offset,
    message: `This file is not valid JSON: ${cause}.`,
    fix,
  };
}

/** Checks a file against its schema, and explains each error to the person who edits the file. */
export function validate<Schema extends z.ZodType>(
  json: JsonFile,
  schema: Schema,
  problems: Problem[],
): z.output<Schema> | undefined {
  const result = schema.safeParse(json.value, { error: () => '' });
  for (const { path, ...explanation } of explainIssues(json, schema, result.error?.issues ?? [])) {
    const place = { file: json.file, line: json.lineOf(path), key: pathName(path) };
    problems.push({ severity: 'error', ...place, ...explanation });
  }
  return result.data;
}

/** What a file holds, unless it is absent or has an error. */
export function readOptionalFile<Schema extends z.ZodType>(
  root: string,
  file: string,
  schema: Schema,
  problems: Problem[],
): z.output<Schema> | undefined {
  const json = existsSync(join(root, file)) ? readJsonFile(root, file, problems) : undefined;
  return json && validate(json, schema, problems);
}
