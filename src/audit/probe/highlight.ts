import { find, isOnScreen, isRendered, jumpTo } from './elements.ts';

type Area = { x: number; y: number; width: number; height: number };

const margin = 90;
const leastWidth = 480;

let undo: (() => void) | undefined;

/** Frames the element for a picture, and gives the part of the window worth showing. */
export function highlight(selector: string): Area {
  const element = find(selector);
  if (!element || !isRendered(element))
    return { x: 0, y: 0, width: innerWidth, height: innerHeight };

  const position = { left: scrollX, top: scrollY };
  const { top, height } = element.getBoundingClientRect();
  const isClear = isOnScreen(element) && top > margin && top + height < innerHeight;
  // A focused control is shown where the Tab key left it.
  if (!isClear && element !== document.activeElement) {
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
  }
  const box = element.getBoundingClientRect();
  const frame = document.createElement('div');
  frame.style.cssText = `position: fixed; z-index: 2147483647; pointer-events: none;
    left: ${box.left}px; top: ${box.top}px; width: ${box.width}px; height: ${box.height}px;
    outline: 3px dashed #e5007d; outline-offset: 6px`;
  document.documentElement.append(frame);
  undo = (): void => {
    frame.remove();
    jumpTo(position);
  };

  const width = Math.min(Math.max(box.width + 2 * margin, leastWidth), innerWidth);
  const tall = Math.min(box.height + 2 * margin, innerHeight);
  return {
    x: clamp(box.left + (box.width - width) / 2, innerWidth - width),
    y: clamp(box.top - margin, innerHeight - tall),
    width,
    height: tall,
  };
}

export function removeHighlight(): void {
  undo?.();
  undo = undefined;
}

function clamp(value: number, most: number): number {
  return Math.max(0, Math.min(value, most));
}
