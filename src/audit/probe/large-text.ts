import type { OwnRuleId, Violation } from '../rules.ts';
import { isRendered, isVisible, lineage, remembered, settle, violation } from './elements.ts';
import { opacityOf } from './focus-visibility.ts';
import { findLostText, renderedTexts, type Loss } from './layout.ts';

type Size = { font: number; line: number };

let brokenBefore = new Set<Element>();
let usualSizes = new Map<Element, Size>();
let enlargements: Animation[] = [];

export async function noteUsualText(): Promise<void> {
  await settle();
  brokenBefore = new Set(findBrokenText().keys());
}

export function noteUsualSizes(): void {
  const elements = [document.documentElement, ...document.querySelectorAll('body, body *')];
  usualSizes = new Map(elements.filter(isRendered).map((element) => [element, sizeOf(element)]));
}

export async function checkLargeFont(): Promise<Violation[]> {
  await settle();
  return newlyBroken('large-font', 'With a default font of 32 px');
}

/** With the large font on, doubles the text that it left behind, as a zoom of text alone does. */
export async function checkDoubledText(): Promise<Violation[]> {
  await settle();
  const behind = new Set<Element | null>();
  for (const [element, usual] of usualSizes) {
    const { font, line } = sizeOf(element);
    const isBehind = font < usual.font * 2 - 1 || line < usual.line * 2 - 1;
    if (isBehind || behind.has(element.parentElement)) behind.add(element);
  }
  // An animation sets a style without changing the markup.
  enlargements = [...usualSizes]
    .filter(([element]) => behind.has(element))
    .map(([element, { font, line }]) => {
      const lineHeight = line ? `${line * 2}px` : 'normal';
      return element.animate({ fontSize: `${font * 2}px`, lineHeight }, { fill: 'forwards' });
    });
  if (enlargements.length > 0) await settle();
  return newlyBroken('text-resize', 'At 200%');
}

export function restoreTextSize(): void {
  for (const enlargement of enlargements.splice(0)) enlargement.cancel();
}

function sizeOf(element: Element): Size {
  const { fontSize, lineHeight } = getComputedStyle(element);
  return { font: parseFloat(fontSize), line: parseFloat(lineHeight) };
}

function newlyBroken(id: OwnRuleId, when: string): Violation[] {
  // What only the new layout shows, such as a phone's menu button, counts too.
  return [...findBrokenText()]
    .filter(([element]) => !brokenBefore.has(element) && isVisible(element))
    .map(([element, loss]) => violation(id, element, `${when}, its text is ${loss}.`));
}

function findBrokenText(): Map<Element, Loss | 'over other text'> {
  const lost = findLostText(hasEdge);
  const overlapping = findOverlaps(lost).map((element) => [element, 'over other text'] as const);
  return new Map<Element, Loss | 'over other text'>([...overlapping, ...lost]);
}

/** Text that leaves an unseen box, or a wrapper as tall as the window, reads as well as before. */
function hasEdge(box: Element): boolean {
  const { backgroundColor, backgroundImage, borderBottomWidth } = getComputedStyle(box);
  const isPainted =
    opacityOf(backgroundColor) > 0 || backgroundImage !== 'none' || borderBottomWidth !== '0px';
  return isPainted && box.clientHeight < innerHeight;
}

type Line = { element: Element; layer?: Element; box: DOMRect };

/** Elements whose letters lie over those of an earlier line. */
function findOverlaps(lost: Map<Element, Loss>): Element[] {
  const lines: Line[] = [];
  const isKnownLayer = remembered(isLayer);
  for (const [element, range] of renderedTexts()) {
    if (!isVisible(element) || (lost.has(element) && lost.get(element) !== 'spilt')) continue;
    const layer = lineage(element).find(isKnownLayer);
    if (layer && layer.clientHeight <= 1) continue;
    // In a line clamp, Chromium piles the lines that it hides on those that it shows.
    if (layer && getComputedStyle(layer).webkitLineClamp !== 'none') continue;
    for (const { x, y, width, height } of range.getClientRects()) {
      // The letters fill about the middle half of their line's box.
      const box = new DOMRect(x + 2, y + height / 4, width - 4, height / 2);
      if (box.width > 0) lines.push({ element, layer, box });
    }
  }
  let reaching: Line[] = [];
  return lines
    .toSorted((a, b) => a.box.top - b.box.top)
    .flatMap((line) => {
      reaching = reaching.filter(({ box }) => box.bottom > line.box.top);
      const overlaps = reaching.some(
        ({ box, layer }) =>
          layer === line.layer && box.left < line.box.right && box.right > line.box.left,
      );
      reaching.push(line);
      return overlaps ? line.element : [];
    });
}

/** Text passes under a fixed bar, and out of a box that scrolls or clips, by design. */
function isLayer(element: Element): boolean {
  const { position, overflowY, backfaceVisibility } = getComputedStyle(element);
  return (
    /fixed|sticky/.test(position) || overflowY !== 'visible' || backfaceVisibility === 'hidden'
  );
}
