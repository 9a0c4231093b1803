import { isRendered } from '../elements.ts';

/** Text in one style. */
export type Run = { element: Element; text: string; style: CSSStyleDeclaration };

/** Text from one break to the next: a paragraph, or the part of one that a `br` ends. */
export type Line = { block: Element; text: string; runs: Run[] };

const notProse = 'script, style, noscript, svg, math, select, textarea, video, audio, [inert]';

/** The text that a visitor sees, in the order of the markup. */
export function readLines(): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;

  const add = (run: Run, block: Element): void => {
    const hasInk = run.text.trim() !== '';
    if (!line && hasInk) lines.push((line = { block, text: '', runs: [] }));
    if (line) line.text += run.text;
    if (hasInk) line?.runs.push(run);
  };
  const read = (element: Element, outerBlock: Element): void => {
    if (element.localName === 'br') line = undefined;
    if (!element.hasChildNodes() || element.matches(notProse)) return;
    const style = getComputedStyle(element);
    const { display } = style;
    if (display !== 'contents' && !isRendered(element)) return;
    if (style.position === 'absolute' && isForScreenReaders(element)) return;
    const isBlock = !/^(inline|contents|ruby)/.test(display) || element.localName === 'button';
    const block = isBlock ? element : outerBlock;
    if (isBlock) line = undefined;
    for (const child of element.childNodes) {
      if (child instanceof Element) read(child, block);
      if (!(child instanceof Text)) continue;
      const keepsBreaks = style.whiteSpaceCollapse !== 'collapse';
      const parts = keepsBreaks ? child.data.split('\n') : [child.data.replace(/[ \t\n]+/g, ' ')];
      for (const [index, text] of parts.entries()) {
        if (index > 0) line = undefined;
        add({ element, text, style }, block);
      }
    }
    if (isBlock) line = undefined;
  };
  if (document.body) read(document.body, document.body);
  return lines.map((each) => ({ ...each, text: each.text.trim() }));
}

function isForScreenReaders(element: Element): boolean {
  const { width, right } = element.getBoundingClientRect();
  return width <= 1 || right < -innerWidth;
}

export function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

export function sizeOf({ style }: Run): number {
  return parseFloat(style.fontSize);
}

export function isCode({ element }: Run): boolean {
  return element.closest('code, kbd, samp, var, [translate=no]') !== null;
}
