import type { Violation } from '../../rules.ts';
import { advise, quote } from './advise.ts';
import { count, isCode, sizeOf, type Line, type Run } from './lines.ts';

const smallestSize = 11;

/** In characters. A few words are readable in any style. */
const long = { capitals: 40, justified: 60, cramped: 120, italic: 250 };

export function checkLegibility(lines: Line[]): Violation[] {
  return lines.flatMap((line) => [...checkLine(line)]);
}

function* checkLine({ block, text, runs }: Line): Generator<Violation> {
  const tiny = runs.find(isTiny);
  if (tiny) yield advise('text-tiny', tiny.element, `Its text is ${tiny.style.fontSize} high.`);
  if (text.length < long.capitals || runs.every(isCode)) return;

  const shownText = runs
    .filter((run) => !isCode(run))
    .map((run) => (run.style.textTransform === 'uppercase' ? run.text.toUpperCase() : run.text))
    .join(' ');
  const capitals = count(shownText, /\p{Lu}/gu);
  // Not a list of abbreviations, or one long code.
  const isSentence = count(shownText, /\p{L}\s+\p{L}/gu) >= 5;
  if (isSentence && capitals > count(shownText, /\p{L}/gu) * 0.9) {
    yield advise('text-capitals', block, `${quote(text)} is all in capitals.`);
  }
  const { textAlign, lineHeight, fontSize } = getComputedStyle(block);
  if (text.length >= long.justified && textAlign === 'justify') {
    yield advise('text-justified', block, 'Its lines are stretched to both margins.');
  }
  if (text.length >= long.cramped && parseFloat(lineHeight) < parseFloat(fontSize) * 1.1) {
    yield advise('text-cramped', block, `Its ${fontSize} text has lines ${lineHeight} apart.`);
  }
  const isItalic = ({ style }: Run): boolean => style.fontStyle !== 'normal';
  if (text.length >= long.italic && runs.every(isItalic) && !block.closest('blockquote')) {
    yield advise('text-italic', block, `${text.length} characters in a row are in italics.`);
  }
}

function isTiny(run: Run): boolean {
  // A size of 0 hides the text.
  const size = sizeOf(run);
  if (size === 0 || size >= smallestSize) return false;
  return /\p{L}{3}/u.test(run.text) && !run.element.closest('sup, sub, rt');
}
