// Tidies what is pasted from a word processor, and turns it into Markdown.
import { fromDom } from 'hast-util-from-dom';
import { toMdast } from 'hast-util-to-mdast';
import type { Nodes } from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { Text } from '../../shared/fields.ts';

const unwrap = (element: Element): void => element.replaceWith(...element.childNodes);

function wrapInside(element: Element, tag: string): void {
  const wrapper = element.ownerDocument.createElement(tag);
  wrapper.append(...element.childNodes);
  element.append(wrapper);
}

/** Word writes a list as paragraphs, each with a bullet of its own. */
function gatherWordLists(body: HTMLElement): void {
  for (const paragraph of body.querySelectorAll('p[style*="mso-list"]')) {
    const level = Number(
      /mso-list:\s*l\d+\s+level(\d)/.exec(paragraph.getAttribute('style') ?? '')?.[1],
    );
    if (!level) continue;
    const bullet = paragraph.querySelector('[style*="mso-list"]');
    const [mark, number = '1'] = /(\d+)[.)]|\w[.)]/.exec(bullet?.textContent ?? '') ?? [];
    const tag = mark ? 'ol' : 'ul';
    bullet?.remove();
    let list = paragraph.previousElementSibling;
    let item: Element | null = null;
    for (let depth = 1; depth < level && list?.matches('ul, ol'); depth++) {
      item = list.lastElementChild;
      list = item?.lastElementChild ?? null;
    }
    if (list?.localName !== tag) {
      list = body.ownerDocument.createElement(tag);
      list.setAttribute('start', item ? '1' : number);
      if (item) item.append(list);
      else paragraph.before(list);
    }
    wrapInside(paragraph, 'li');
    list.append(...paragraph.childNodes);
    paragraph.remove();
  }
}

/** In Markdown a table's first row holds its headings, and a cell is one line. */
function fitTables(body: HTMLElement): void {
  for (const table of [...body.querySelectorAll('table')].toReversed()) {
    const { caption, rows } = table;
    if (caption) {
      wrapInside(caption, 'p');
      table.before(...caption.childNodes);
    }
    // An e-mail puts its whole text in one cell.
    const [only, other] = [...rows].flatMap(({ cells }) => [...cells]);
    if (!only || other) continue;
    wrapInside(only, 'div');
    table.replaceWith(...only.childNodes);
  }
  for (const block of body.querySelectorAll(
    ':is(td, th) :is(p, div, ul, ol, li, h1, h2, h3, h4, h5, h6, blockquote, pre, table, tbody, thead, tr, td, th)',
  ))
    block.replaceWith(' ', ...block.childNodes, ' ');
  for (const table of body.querySelectorAll('table')) {
    if (table.rows[0] && !table.tHead) table.createTHead().append(table.rows[0]);
  }
}

/** Google Docs says with styles what is bold, and puts a bold tag that is not around the whole. */
function readStyles(body: HTMLElement): void {
  for (const element of body.querySelectorAll<HTMLElement>('b[style], span[style]')) {
    const { fontWeight, fontStyle } = element.style;
    if (element.localName === 'b' && fontWeight === 'normal') unwrap(element);
    if (element.localName === 'b' || element.closest('h1, h2, h3, h4, h5, h6')) continue;
    if (/bold|[6-9]00/.test(fontWeight)) wrapInside(element, 'strong');
    if (fontStyle === 'italic') wrapInside(element, 'em');
  }
}

const digits = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹', sub: '₀₁₂₃₄₅₆₇₈₉' };

/** Markdown has no raised or lowered text, and 10² must not become 102. */
function keepSmallDigits(body: HTMLElement): void {
  for (const element of body.querySelectorAll<HTMLElement>('sup, sub, span[style]')) {
    const place = `${element.localName} ${element.style.verticalAlign}`;
    const small = place.includes('sup') ? digits.sup : place.includes('sub') ? digits.sub : '';
    if (small) element.textContent = element.textContent.replace(/\d/g, (n) => small.charAt(+n));
  }
}

const isSpace = (node: Nodes): boolean =>
  node.type === 'break' || (node.type === 'text' && !node.value.trim());

/** Drops what is empty. A space just inside bold or italics goes outside, or it would be written as `&#x20;`. */
function tidied(node: Nodes): Nodes[] {
  if (node.type === 'text')
    return node.value.split(/(^ +| +$)/).flatMap((value) => (value ? { ...node, value } : []));
  if (!('children' in node)) return [node];
  const inner = node.children.flatMap(tidied);
  const from = inner.findIndex((each) => !isSpace(each));
  const to = inner.findLastIndex((each) => !isSpace(each)) + 1;
  const isInline = ['strong', 'emphasis', 'link'].includes(node.type);
  if (from < 0 && node.type !== 'tableCell') return isInline ? inner : [];
  Object.assign(node, { children: inner.slice(from, to) });
  if ('spread' in node) node.spread = false;
  return isInline ? [...inner.slice(0, from), node, ...inner.slice(to)] : [node];
}

const leftOut = [
  // A picture lies on the writer's disk or another site, and has no alt text.
  'img, video, audio, iframe, input',
  // Word's tracked deletions, comments and hidden text.
  'del, .msocomanchor, [style*="comment-list"], [style*="display:none"]',
].join();

/** Any other link leads into the document, or to the writer's disk. */
const deadLinks = 'a:not([href^="http" i], [href^="mailto:" i], [href^="tel:" i], [href^="/"])';

function treeOf(body: HTMLElement): Nodes | undefined {
  for (const element of body.querySelectorAll(leftOut)) element.remove();
  for (const element of body.querySelectorAll(`u, s, strike, ${deadLinks}`)) unwrap(element);
  // Google Docs puts an inner list after its item.
  for (const list of body.querySelectorAll('li ~ :is(ul, ol)'))
    list.previousElementSibling?.append(list);
  gatherWordLists(body);
  keepSmallDigits(body);
  readStyles(body);
  fitTables(body);
  return tidied(toMdast(fromDom(body), { nodeHandlers: { comment: () => undefined } }))[0];
}

/** What the clipboard holds, and what stands on either side of the selection. */
type Paste = { html: string; plain: string; before: string; after: string };

/** Undefined if it can be pasted as it is. */
export function markdownOf({
  html,
  plain,
  before,
  after,
}: Paste): { text: string; hadPictures: boolean } | undefined {
  // A code editor's HTML only colours its text, which may be Markdown already.
  if (!/<(p|h\d|li|table|a|b|strong|i|em|img)[\s>]/i.test(html)) return undefined;
  const { body } = new DOMParser().parseFromString(
    html.replace(/&nbsp;|\u00a0/g, ' '),
    'text/html',
  );
  const hadPictures = body.querySelector('img') !== null;
  const tree = treeOf(body);
  if (!tree) return { text: '', hadPictures };
  const markdown = toMarkdown(tree, { bullet: '-', extensions: [gfmTableToMarkdown()] }).trim();
  const [first, second] = 'children' in tree ? tree.children : [];
  // Words join the line that they are pasted into. Anything more needs an empty line on each side.
  const gap = (beside: string, lineEnds: RegExp, spaces: RegExp): string => {
    if (!beside) return '';
    if (!second && first?.type === 'paragraph') return spaces.exec(plain)?.[0] ?? '';
    return '\n\n'.slice(lineEnds.exec(beside)?.[0].length);
  };
  return { text: gap(before, /\n*$/, /^ /) + markdown + gap(after, /^\n*/, / $/), hadPictures };
}

/** As Word and LibreOffice write them in plain text. Word's may be letters of a font of symbols. */
const bullets = /^[ \t]*(?:[•·◦▪●\uf000-\uf0ff][ \t]+|(?:[-–o§]|\w{1,3}[.)])\t)/gm;

/** On the site a tab starts a new paragraph, and each line of a list gets a bullet. */
export function plainOf(pasted: string, format: Text['format']): string {
  const lines = pasted.replace(/\r\n?|\v/g, '\n');
  const text = (format === 'list' ? lines.replace(bullets, '') : lines).replace(/\t+/g, ' ');
  return format === 'line' ? text.replace(/^\n+|\n+$/g, '').replace(/\n+/g, ' ') : text;
}
