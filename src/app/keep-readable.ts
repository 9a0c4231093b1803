import type { Root } from 'react-dom/client';
import { keepInput } from './hydration.ts';

/**
 * React takes a page away when its code throws. Call this before React starts, and its result on
 * such an error: that puts back the page as it came, to read as it does without scripts.
 */
export function keepReadable(container: HTMLElement): (root: Root) => void {
  const { innerHTML } = container;
  // By the time that React reports the error, the page has shrunk and lost its position.
  let top = scrollY;
  // A scroll is told only with the next frame, and a press may come before that.
  for (const type of ['scroll', 'click']) addEventListener(type, () => (top = scrollY), true);
  const restoreInput = keepInput(container);
  return (root) => {
    root.unmount();
    container.innerHTML = innerHTML;
    giveUpScripts();
    restoreInput();
    scrollTo(0, top);
  };
}

export function giveUpScripts(): void {
  const { dataset } = document.documentElement;
  delete dataset.scripts;
  delete dataset.hydrated;
  if (dataset.light) dataset.light = 'failed';
}
