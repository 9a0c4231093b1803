import type { OwnRuleId, Violation } from '../rules.ts';
import {
  violation,
  finishAnimations,
  isRendered,
  lineage,
  remembered,
  settle,
} from './elements.ts';

/** The spacing of WCAG 1.4.12, in a constructed sheet, which a content security policy allows. */
const spacing = new CSSStyleSheet();
spacing.replaceSync(`
  * { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }
  p { margin-block-end: 2em !important }
`);

export async function checkReflow(): Promise<Violation[]> {
  await settle();
  const cut = [...findLostText()].filter(([, loss]) => loss === 'cut at the side');
  return [
    ...findSidewaysScroll('reflow'),
    ...cut.map(([element, loss]) => violation('reflow', element, `Its text is ${loss}.`)),
  ];
}

/** Leaves the wider spacing on, and reports only what that breaks. */
export function checkWiderSpacing(): Violation[] {
  const lostBefore = findLostText();
  const scrolledBefore = findSidewaysScroll('text-spacing').length > 0;
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, spacing];
  finishAnimations();
  const lost = [...findLostText()].filter(([element]) => !lostBefore.has(element));
  return [
    ...(scrolledBefore ? [] : findSidewaysScroll('text-spacing')),
    ...lost.map(([element, loss]) =>
      violation('text-spacing', element, `With wider spacing, its text is ${loss}.`),
    ),
  ];
}

export async function restoreSpacing(): Promise<void> {
  document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== spacing);
  await settle();
}

function findSidewaysScroll(id: OwnRuleId): Violation[] {
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth + 1) return [];
  const detail = `The page scrolls sideways: it is ${scrollWidth} px wide in a ${clientWidth} px window.`;
  const elements = [...document.body.querySelectorAll('*')].filter(isRendered).filter(isUnclipped);
  const outside = elements.filter((element) => {
    const { left, right } = element.getBoundingClientRect();
    return left + scrollX < -1 || right + scrollX > clientWidth + 1;
  });
  const outermost = outside.filter(
    ({ parentElement }) => !outside.some((e) => e === parentElement),
  );
  // Failing a box that sticks out, it is a long word that sticks out of its box.
  const overfull = elements.findLast(
    (element) => element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1,
  );
  const culprits = outermost.length > 0 ? outermost : [overfull ?? document.body];
  return culprits.map((element) => violation(id, element, detail));
}

function isUnclipped(element: Element): boolean {
  return lineage(element.parentElement).every(
    (ancestor) =>
      ancestor.contains(document.body) || getComputedStyle(ancestor).overflowX === 'visible',
  );
}

/** Rounding, and the overhang of a glyph. */
const slack = 2;

export type Loss = 'cut at the side' | 'cut at the top or bottom' | 'out of view' | 'spilt';

/** Elements whose text is cut off by a box around it, or spills out of one. */
export function findLostText(
  minds: (spiltFrom: Element) => boolean = () => true,
): Map<Element, Loss> {
  const lost = new Map<Element, Loss>();
  const boxOf = remembered(measure);
  for (const [parent, range] of renderedTexts()) {
    const loss = lossOf(range.getBoundingClientRect(), parent, boxOf, minds);
    if (loss) lost.set(parent, loss);
  }
  return lost;
}

/** Each text's element, with a range that holds the text until the next is asked for. */
export function* renderedTexts(): Generator<[Element, Range]> {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { parentElement: parent, textContent } = texts.currentNode;
    if (!parent || !textContent?.trim() || !isRendered(parent) || parent.closest('[inert]'))
      continue;
    range.selectNodeContents(texts.currentNode);
    yield [parent, range];
  }
}

type Box = Record<'display' | 'overflowX' | 'overflowY' | 'position', string> & { box: DOMRect };

function measure(element: Element): Box {
  const { display, overflowX, overflowY, position } = getComputedStyle(element);
  return { display, overflowX, overflowY, position, box: element.getBoundingClientRect() };
}

function lossOf(
  text: DOMRect,
  parent: Element,
  boxOf: typeof measure,
  minds: (spiltFrom: Element) => boolean,
): Loss | undefined {
  // A text's box is taller than its letters, and overhangs a tight line.
  const leading = parseFloat(getComputedStyle(parent).fontSize) / 2;
  let inFlow = true;
  for (const ancestor of lineage(parent)) {
    const { display, overflowX, overflowY, position, box } = boxOf(ancestor);
    if (display === 'inline' || display === 'contents') continue;
    const isPage = ancestor === document.body || ancestor === document.documentElement;
    const forScreenReaders = overflowX !== 'visible' && (box.width <= 1 || box.height <= 1);
    if (forScreenReaders || (!isPage && [overflowX, overflowY].some(scrolls))) return undefined;

    if (clips(overflowX) && (text.left < box.left - slack || text.right > box.right + slack)) {
      return text.right <= box.left || text.left >= box.right ? 'out of view' : 'cut at the side';
    }
    if (!isPage && (text.top < box.top - leading || text.bottom > box.bottom + leading)) {
      if (canExpand(ancestor)) return undefined;
      if (clips(overflowY)) return 'cut at the top or bottom';
      if (inFlow && minds(ancestor)) return 'spilt';
    }
    if (position === 'fixed') return undefined;
    if (position === 'absolute') inFlow = false;
  }
  return undefined;
}

function clips(overflow: string): boolean {
  return overflow === 'hidden' || overflow === 'clip';
}

function scrolls(overflow: string): boolean {
  return overflow === 'auto' || overflow === 'scroll';
}

/** Text that is cut on purpose loses nothing while a "Read more" button stands beside it. */
function canExpand(box: Element): boolean {
  const scope = box.closest('[data-widget="read-more"]');
  const closed = `[aria-expanded="false"][aria-controls~="${CSS.escape(box.id)}"]`;
  return Boolean(
    scope?.querySelector('button[aria-expanded="false"]') ?? document.querySelector(closed),
  );
}
