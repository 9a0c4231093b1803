// A text with its placeholders and tags as XLIFF's inline elements, which an editor protects.
import type { Element, ElementContent } from 'xast';
import { x } from 'xastscript';
import { markup } from '../locales/text-checks.ts';

/** The target of a Markdown link is not for translating either. */
const code = new RegExp(`(${markup.source.slice(1, -1)}|(?<=\\])\\([^()\\s]+\\))`, 'i');

/** `ids` gives the same piece of code the same id in a source and in its target. */
export function inlineOf(text: string, ids: Map<string, string>): (Element | string)[] {
  const pieces = text.split(code);
  const seen = new Map<string, number>();
  const idOf = (written: string): string => {
    const count = (seen.get(written) ?? 0) + 1;
    seen.set(written, count);
    const id = ids.get(`${count}${written}`) ?? String(ids.size + 1);
    ids.set(`${count}${written}`, id);
    return id;
  };
  const closing = new Map<number, string>();
  return pieces.map((piece, at) => {
    if (at % 2 === 0) return piece;
    if (closing.has(at)) return x('ept', { id: closing.get(at) }, piece);
    const id = idOf(piece);
    const end = /^<\w/.test(piece) ? pieces.indexOf(piece.replace('<', '</'), at) : -1;
    if (end === -1 || closing.has(end)) return x('ph', { id }, piece);
    closing.set(end, id);
    return x('bpt', { id }, piece);
  });
}

export const localName = ({ name }: Element): string => name.replace(/.*:/, '');

export function elementsIn(parent: Element | undefined, name?: string): Element[] {
  const elements = parent?.children.filter((child) => child.type === 'element') ?? [];
  return elements.filter((element) => name === undefined || localName(element) === name);
}

/** Some editors hand the code back as empty `x` or `g` elements, which name it only by its id. */
export function textOf(element: Element | undefined, source?: Element): string {
  const codeOf = ({ attributes }: Element, ...names: string[]): string =>
    textOf(
      elementsIn(source).find(
        (each) => each.attributes.id === attributes.id && names.includes(localName(each)),
      ),
    );
  function read(node: ElementContent): string {
    if (node.type === 'text' || node.type === 'cdata') return node.value;
    if (node.type !== 'element') return '';
    const inside = node.children.map(read).join('');
    const name = localName(node);
    if (name === 'g') return codeOf(node, 'bpt') + inside + codeOf(node, 'ept');
    if (inside || name === 'mrk') return inside;
    return ['ept', 'ex'].includes(name) ? codeOf(node, 'ept') : codeOf(node, 'ph', 'bpt');
  }
  return element?.children.map(read).join('') ?? '';
}
