import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { apis, builtIns, unknownSelector } from './gaps.ts';
import { nameOf, newSyntax, parse2022, regexOf, textOf } from './syntax.ts';

const keyOf = (owner: string, name: string) => `${owner.split('.').at(-1)?.toLowerCase()}.${name}`;

/** By an owner that code can name: `AbortSignal.timeout`, or in lower case, `navigator.locks`. */
const byOwner = new Map(
  apis
    .filter(({ isLacking }) => isLacking)
    .map(({ owner, name }) => [keyOf(owner, name), owner === 'Window' ? name : `${owner}.${name}`]),
);

/** Compiled code does not say what an object is, so these are the names that nothing older has. */
const members = apis.filter(({ owner }) => owner !== 'Window');
const newNames = new Set(members.map(({ name }) => name));
for (const { name, isLacking } of members) if (!isLacking) newNames.delete(name);
const builtInNames = new Set(builtIns.map(({ name }) => name));

function apiOf(node: AnyNode, isCalled: boolean, ownNames: Set<string | undefined>) {
  const name = nameOf(node) ?? '';
  if (node.type === 'Identifier') return byOwner.get(keyOf('Window', name));
  if (node.type !== 'MemberExpression') return undefined;
  const owner = (nameOf(node.object) ?? '').replace(/^(globalThis|self)$/, 'Window');
  // A name that the scripts also give to a property of their own counts only as a built-in's call.
  const isOwn = ownNames.has(name) && !(isCalled && builtInNames.has(name));
  return byOwner.get(keyOf(owner, name)) ?? (newNames.has(name) && !isOwn ? `.${name}` : undefined);
}

/** Each thing in these scripts that one of the oldest browsers lacks, with the code around each use. */
export function tooNewIn(scripts: Record<string, string>) {
  const found: Record<string, string[]> = {};
  const note = (what: string, place: string) => (found[what] ??= []).push(place);
  const nodes: { node: AnyNode; place: () => string }[] = [];

  for (const [file, code] of Object.entries(scripts)) {
    try {
      fullAncestor(parse2022(code), (node, _, parents) => {
        const place = () => `${file}: ${code.slice(Math.max(0, node.end - 90), node.end + 40)}`;
        nodes.push({ node, place });
        for (const { name, isUsed } of newSyntax) if (isUsed(node, parents)) note(name, place());
        const regex = regexOf(node);
        if (regex) parse2022(String(new RegExp(regex.pattern, regex.flags)));
      });
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      note('syntax after ES2022', `${file}: ${error.message}`);
    }
  }

  const ownNames = new Set(nodes.map(({ node }) => ('key' in node ? nameOf(node.key) : undefined)));
  const called = new Set<unknown>(nodes.map(({ node }) => 'callee' in node && node.callee));
  for (const { node, place } of nodes) {
    const what =
      apiOf(node, called.has(node), ownNames) ?? unknownSelector.exec(textOf(node) ?? '')?.[0];
    if (what) note(what, place());
  }
  return found;
}
