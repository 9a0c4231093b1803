import type { Violation } from '../../rules.ts';
import { lineage } from '../elements.ts';
import { advise, quote, shown } from './advise.ts';
import { nameOf } from './names.ts';

const focusable = 'a[href], button, input, select, textarea, summary, [tabindex]';

/** Boxes may overlap by a border or a rounding. */
const slack = 2;

export function* checkFocusOrder(): Generator<Violation> {
  const stops = shown(focusable).filter((each) => each.tabIndex >= 0 && !each.matches(':disabled'));
  const inTabOrder = stops.toSorted((a, b) => (a.tabIndex || 1e6) - (b.tabIndex || 1e6));
  const early = inTabOrder.find((stop, index) => stop !== stops[index]);
  if (early) {
    const detail = `Its tabindex of ${early.tabIndex} puts it ahead of what comes before it.`;
    yield advise('focus-order', early, detail);
  }
  const placed = stops.filter(isInPage);
  for (const [index, stop] of placed.entries()) {
    const before = placed[index - 1];
    if (before && isShownBefore(stop, before)) {
      const detail = `It is shown before ${quote(nameOf(before) || before.localName)}, which Tab reaches first.`;
      yield advise('focus-order', stop, detail);
    }
  }
}

/** A skip link waits outside the page until it has the focus. */
function isInPage(element: Element): boolean {
  const { width, height, bottom, left, right } = element.getBoundingClientRect();
  return width > 1 && height > 1 && bottom + scrollY > 0 && right > 0 && left < innerWidth;
}

/** Compares the blocks that hold the two, so that going on to the top of the next column is fine. */
function isShownBefore(later: Element, earlier: Element): boolean {
  const [own, other] = [later.getBoundingClientRect(), earlier.getBoundingClientRect()];
  if (own.top >= other.bottom - slack) return false;
  const ownLine = lineage(later).filter((each) => !each.contains(earlier));
  const otherLine = lineage(earlier).filter((each) => !each.contains(later));
  const [ownBlock, otherBlock] = [ownLine.at(-1), otherLine.at(-1)];
  if (!ownBlock?.parentElement || !otherBlock) return false;
  // What stays on screen has no one place in the page.
  const floats = (each: Element): boolean =>
    /fixed|sticky/.test(getComputedStyle(each).position) || each.matches('dialog, [role=dialog]');
  if ([...ownLine, ...otherLine].some(floats)) return false;

  const boxOf = (block: Element, fallback: DOMRect): DOMRect => {
    const box = block.getBoundingClientRect();
    return box.height > 0 ? box : fallback;
  };
  const [box, otherBox] = [boxOf(ownBlock, own), boxOf(otherBlock, other)];
  const isRtl = getComputedStyle(ownBlock.parentElement).direction === 'rtl';
  const precedes = (a: DOMRect, b: DOMRect): boolean =>
    isRtl ? a.left >= b.right - slack : a.right <= b.left + slack;
  if (own.bottom <= other.top + slack) {
    return box.bottom <= otherBox.top + slack && !precedes(otherBox, box);
  }
  // In a line of text it is the script that sets the order, and a side column may come first.
  const isText = [ownBlock, otherBlock].every((b) => getComputedStyle(b).display === 'inline');
  const isColumn = box.height > own.height * 4 && otherBox.height > other.height * 4;
  return !isText && !isColumn && precedes(own, other);
}
