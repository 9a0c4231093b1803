import type { Violation } from '../../rules.ts';
import { advise, quote } from './advise.ts';
import { count, isCode, sizeOf, type Line, type Run } from './lines.ts';
import { plain } from './names.ts';
import { meaninglessTitle } from './words.ts';

const heading = 'h1, h2, h3, h4, h5, h6, [role=heading]';

/** What stands out for a reason of its own. */
const notHeading = `${heading}, hgroup, a[href], button, label, fieldset, summary, caption, figure,
  table:has(th), dl, li, blockquote, cite, address, nav, output, [aria-live], [aria-hidden=true],
  [role=group], [role=button], [role=tab], [role=alert], [role=status], [role=listitem]`;

const bullet = /^([•◦▪■□●○‣⁃►▸▶➤➢→✓✔✅☑★·]|[-–*+>o](?=\s)|[-*](?=\p{L}))/u;
const number = /^\(?([\d٠-٩]{1,2}|[a-z])\s?([.)](?=\s|\p{L}{2})|[-–](?=\s+\D))/iu;

export function checkStructure(lines: Line[]): Violation[] {
  const prose = lines.filter(({ runs }) => !runs.every(isCode));
  return [...checkTitle(), ...checkHeadings(prose), ...checkLists(prose), ...checkSpacing(prose)];
}

function checkTitle(): Violation[] {
  const title = document.querySelector('title');
  if (!title || !meaninglessTitle.test(plain(document.title))) return [];
  return [advise('title-meaningless', title, `The title is ${quote(document.title)}.`)];
}

function isBold({ style }: Run): boolean {
  return Number(style.fontWeight) >= 600;
}

/** Short, and not a sentence, a price or a statistic. A year may be part of a title. */
function isTitle(text: string): boolean {
  const words = text.replace(/^\d+[.)] |\b(19|20)\d\d\b/g, '').trim();
  return text.length <= 80 && /^\p{L}.+[^.,;!،]$/u.test(words) && !/\p{N}{2}/u.test(words);
}

/** The size of ordinary text. The body's own may be a small one that no text has. */
function bodySizeOf(lines: Line[]): number {
  const passages = lines.filter(({ block, text }) => text.length > 30 && !block.closest(heading));
  const sizes = passages.flatMap(({ runs }) => runs.map(sizeOf)).toSorted((a, b) => a - b);
  const middle = sizes[Math.floor(sizes.length / 2)] ?? 0;
  return Math.max(parseFloat(getComputedStyle(document.body).fontSize), Math.min(middle, 16));
}

function* checkHeadings(lines: Line[]): Generator<Violation> {
  const bodySize = bodySizeOf(lines);
  const isHeading = (line?: Line): boolean => Boolean(line?.block.closest(heading));
  for (const [index, { block, text, runs }] of lines.entries()) {
    if (!isTitle(text) || runs.some(({ element }) => element.closest(notHeading))) continue;
    // A name that is alone with a picture, as with a logo, is its caption.
    const frame = block.closest(':is(img, picture) + *')?.parentElement;
    if (frame && frame.textContent.trim().length < text.length + 20) continue;
    const next = lines[index + 1];
    const scale = Math.min(...runs.map(sizeOf)) / bodySize;
    const bold = runs.every(isBold);
    // Above a heading it is a kicker, and below one, unless it is bold or very large, a subtitle.
    if (isHeading(next) || (isHeading(lines[index - 1]) && !bold && scale < 1.5)) continue;
    const isPlainer = (run: Run): boolean =>
      sizeOf(run) * 1.2 <= scale * bodySize ||
      (bold && !isBold(run) && sizeOf(run) <= scale * bodySize);
    const leadsText =
      next?.runs.some(isPlainer) &&
      (next.text.length > Math.max(text.length, 30) || next.block.matches('li'));
    const isLarge = scale >= (bold ? 1.2 : 1.5) && !block.closest('header, footer');
    const standsOut = bold ? scale >= 1 : scale >= 1.25;
    if ((standsOut && leadsText) || (isLarge && (next?.runs.some(isPlainer) ?? true))) {
      yield advise('fake-heading', block, `${quote(text)} is styled as a heading.`);
    }
  }
}

/** A line's bullet, or the code of its number, which is one higher on the next line of a list. */
function markerOf({ block, text }: Line): string | number | undefined {
  if (block.closest(`${heading}, li, [role=listitem], summary, button, label, table:has(th)`)) {
    return undefined;
  }
  const isDrawn = /^"[•◦▪‣]/.test(getComputedStyle(block, '::before').content);
  if (isDrawn || getComputedStyle(block).display === 'list-item') return 'styled';
  if (!/\p{L}{2}/u.test(text)) return undefined;
  return bullet.exec(text)?.[0] ?? number.exec(text)?.[1]?.codePointAt(0);
}

function* checkLists(lines: Line[]): Generator<Violation> {
  const markers = lines.map(markerOf);
  const follows = (index: number): boolean => {
    const [before, marker] = [markers[index - 1], markers[index]];
    return before !== undefined && marker === (typeof before === 'number' ? before + 1 : before);
  };
  for (const [index, { block, text }] of lines.entries()) {
    const isOneLineList = markers[index] === '•' && count(text, /•/g) > 2;
    if (!follows(index) && (follows(index + 1) || isOneLineList)) {
      yield advise('fake-list', block, `A typed list starts at ${quote(text)}.`);
    }
  }
}

function* checkSpacing(lines: Line[]): Generator<Violation> {
  const hasColumns = (line?: Line): boolean => /\S(\s{3,}|\t)\S/.test(line?.text ?? '');
  for (const [index, line] of lines.entries()) {
    const { block, text, runs } = line;
    // An index of letters is made of links, and so of many runs.
    if (
      runs.length === 1 &&
      /(^|\s)(\p{Lu}\s+){4,}\p{Lu}(?!\p{L})|^(\p{L}\s){4,}\p{L}$/u.test(text)
    ) {
      yield advise('fake-spacing', block, `${quote(text)} is read out letter by letter.`);
    }
    const rows = lines.slice(index, index + 3);
    if (rows.filter(hasColumns).length === 3 && !hasColumns(lines[index - 1])) {
      yield advise('fake-spacing', block, `Spaces make columns from ${quote(text)} on.`);
    }
  }
}
