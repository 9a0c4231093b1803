import type { Page } from 'playwright-core';
import { overflowing } from './pseudo.ts';

/** Runs in the browser. Lists text that is squeezed, cut off or covered, and a header that is too big. */
export function crowding(): string[] {
  const found: string[] = [];
  const root = document.querySelector('[aria-modal]') ?? document.body;
  const range = document.createRange();
  const lineage = (element: Element | null): Element[] =>
    element ? [element, ...lineage(element.parentElement)] : [];
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(element).every((box) => getComputedStyle(box).clipPath === 'none');
  /** What floats over the page covers it on purpose. */
  const layerOf = (element: Element) =>
    lineage(element).find((box) => /absolute|fixed|sticky/.test(getComputedStyle(box).position));

  const marks: { name: string; box: DOMRect; layer?: Element }[] = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    const parent = text.parentElement!;
    if (!text.data.trim() || !isShown(parent)) continue;
    const name = `"${text.data.slice(0, 40)}"`;

    // Only a word that is longer than most of the screen has a reason to break.
    for (const { 0: word, index } of text.data.matchAll(/[^\s\p{Pd}/?]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = [...range.getClientRects()];
      const isBroken = pieces.some(({ top }) => top > pieces[0].top + pieces[0].height / 2);
      if (isBroken && range.getBoundingClientRect().width < innerWidth / 2)
        found.push(`"${word}" is broken in a narrow column.`);
    }

    range.selectNodeContents(text);
    const { left, right, bottom, top } = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const leading = parseFloat(getComputedStyle(parent).fontSize) / 2;
    // What these hide can be scrolled to, or has a "Read more".
    const boxes = lineage(parent);
    const frame = boxes.find((box) => {
      const { overflowX, webkitLineClamp } = getComputedStyle(box);
      return webkitLineClamp !== 'none' || (overflowX === 'auto' && !box.contains(root));
    });
    const floor = frame?.getBoundingClientRect().bottom ?? Infinity;
    for (const ancestor of frame ? [] : boxes) {
      const { display, position } = getComputedStyle(ancestor);
      if (/^(inline|contents)$/.test(display)) continue;
      const box = ancestor.getBoundingClientRect();
      const sideways = Math.max(box.left - left, right - box.right);
      if (sideways > 2 || Math.max(box.top - top, bottom - box.bottom) > leading)
        found.push(`${name} spills out of its ${ancestor.localName}.`);
      if (ancestor === root || /absolute|fixed/.test(position)) break;
    }
    for (const { x, y, width, height } of range.getClientRects()) {
      const box = new DOMRect(x, y + height / 3, width, height / 3);
      if (box.bottom < floor) marks.push({ name, box, layer: layerOf(parent) });
    }
  }

  for (const picture of [...root.querySelectorAll('svg[aria-hidden], img')].filter(isShown)) {
    const box = picture.getBoundingClientRect();
    if (!picture.closest('[data-moving]'))
      marks.push({ name: picture.localName, box, layer: layerOf(picture) });
  }
  marks.forEach((one, position) => {
    for (const { name, box, layer } of marks.slice(position + 1)) {
      const across = Math.min(one.box.right, box.right) - Math.max(one.box.left, box.left);
      const down = Math.min(one.box.bottom, box.bottom) - Math.max(one.box.top, box.top);
      if (name !== one.name && layer === one.layer && across > 2 && down > 2)
        found.push(`${one.name} overlaps ${name}.`);
    }
  });

  // A list that opens over the page must lie above all of it.
  for (const link of root.querySelectorAll('details[open] > ul a')) {
    const { x, y, width, height } = link.getBoundingClientRect();
    const above = document.elementFromPoint(x + width * 0.75, y + height / 2);
    if (above && !link.contains(above)) found.push(`"${link.textContent}" is covered.`);
  }

  const header = document.querySelector('header')!;
  if (getComputedStyle(header).position === 'sticky' && header.offsetHeight > innerHeight / 5)
    found.push(`The sticky header is ${header.offsetHeight} px tall.`);
  return [...new Set(found)];
}

/** What goes wrong on this page, 320 px wide, with the browser's default font at 24 px and at 32 px. */
export async function largeTextProblems(page: Page) {
  const session = await page.context().newCDPSession(page);
  const setFont = (standard: number) =>
    session.send('Page.setFontSizes', { fontSizes: { standard } });
  await page.setViewportSize({ width: 320, height: 640 });
  const problems: string[] = [];
  for (const size of [24, 32]) {
    await setFont(size);
    // This also shows that the text grows with the setting.
    await page.waitForFunction(
      (least) => parseFloat(getComputedStyle(document.body).fontSize) >= least,
      size,
    );
    const found = [...(await overflowing(page)), ...(await page.evaluate(crowding))];
    problems.push(...found.map((problem) => `At ${size} px: ${problem}`));
  }
  await setFont(16);
  await session.detach();
  return problems;
}
