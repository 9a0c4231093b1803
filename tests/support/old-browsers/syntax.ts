import type { Identifier } from '@mdn/browser-compat-data';
import { parse, type AnyNode } from 'acorn';
import { compat, isLacking } from './gaps.ts';

/** Throws on all later syntax, in regular expressions too. */
export const parse2022 = (code: string) => parse(code, { ecmaVersion: 2022, sourceType: 'module' });

/** The text of a string, or of a part of a template. */
export function textOf(node: AnyNode | undefined): string | undefined {
  if (node?.type === 'TemplateLiteral' && node.quasis.length === 1) return textOf(node.quasis[0]);
  if (node?.type === 'TemplateElement') return node.value.cooked ?? undefined;
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

/** The compiler turns a literal that is too new into a call, which only puts the error off. */
export function regexOf(node: AnyNode) {
  if (node.type === 'Literal') return node.regex;
  if (node.type !== 'NewExpression' && node.type !== 'CallExpression') return undefined;
  if (nameOf(node.callee) !== 'RegExp') return undefined;
  return { pattern: textOf(node.arguments[0]) ?? '', flags: textOf(node.arguments[1]) ?? '' };
}

/** The last name of `a` or `a.b`. */
export function nameOf(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'MemberExpression') {
    return node.computed ? textOf(node.property) : nameOf(node.property);
  }
  return textOf(node);
}

const { builtins, classes, regular_expressions, statements } = compat.javascript;

type Syntax = [
  name: string,
  Identifier | undefined,
  (node: AnyNode, parents: AnyNode[]) => unknown,
];

/** What ES2022 added, and lookbehind: the only older syntax that any browser was late with. */
const syntax: Syntax[] = [
  ['a static block', classes?.static?.initialization_blocks, ({ type }) => type === 'StaticBlock'],
  ['a class field', classes?.static?.class_fields, ({ type }) => type === 'PropertyDefinition'],
  [
    'a private member',
    classes?.private_class_methods,
    (node) => 'key' in node && node.key.type === 'PrivateIdentifier',
  ],
  [
    'a string as the name of an export',
    statements?.export?.arbitrary_module_namespace_identifier_names,
    (node) =>
      node.type === 'ExportNamedDeclaration' &&
      node.specifiers.some(({ exported }) => exported.type === 'Literal'),
  ],
  ['the d flag', builtins?.RegExp?.hasIndices, (node) => regexOf(node)?.flags.includes('d')],
  [
    'a lookbehind',
    regular_expressions?.lookbehind_assertion,
    // In any string, since patterns are also put together from pieces.
    (node) => /\(\?<[=!]/.test(regexOf(node)?.pattern ?? textOf(node) ?? ''),
  ],
];

/** Chrome 90 has `?.` but for this, which the data only mentions in a note. See `vite.config.ts`. */
const spreadsInChain: Syntax[2] = (node, parents) =>
  node.type === 'CallExpression' &&
  node.arguments.slice(0, -1).some(({ type }) => type === 'SpreadElement') &&
  parents.some(({ type }) => type === 'ChainExpression');

/** Safari 15 has it, but fails when two modules import such a one at once. */
const awaitsAtTop: Syntax[2] = (node, parents) =>
  (node.type === 'AwaitExpression' || ('await' in node && node.await)) &&
  !parents.some(({ type }) => type.includes('Function'));

export const newSyntax = [
  ...syntax.flatMap(([name, feature, isUsed]) => (isLacking(feature) ? [{ name, isUsed }] : [])),
  { name: 'a spread in an optional call', isUsed: spreadsInChain },
  { name: 'a top-level await', isUsed: awaitsAtTop },
];
