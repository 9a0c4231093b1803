import * as culori from 'culori/fn';
import type { Violation } from '../rules.ts';
import { finishAnimations, isVisible, likenessOf, lineage, violation } from './elements.ts';
import { hasOutline, looksOf, opacityOf, readColour } from './focus-visibility.ts';
import { controlSelector, isOperable, isTabbable } from './focus-walk.ts';
import { renderedTexts } from './layout.ts';

/** The caret shows the focus in these. */
const typedIn =
  'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=button], [type=submit], [type=reset], [type=image], [type=file], [type=color])';

/** Controls that show the focus by something other than an outline. */
let ringless: HTMLElement[] = [];
/** Controls with no words to be known by, and what shows them. */
let wordless = new Map<Element, 'icon' | 'box'>();

/** Paint in currentColor follows forced colours, though Chromium still reports the page's colour. */
const inTextColor = new WeakSet<Element>();

export function noteOwnColors(): void {
  const controls = [...document.querySelectorAll<HTMLElement>(controlSelector)].filter(isOperable);
  const worded = new Set<Element>();
  for (const [element] of renderedTexts()) {
    const boxes = lineage(element);
    const isForScreenReaders = boxes
      .slice(0, 2)
      .some((box) => box.getBoundingClientRect().width <= 1);
    if (!isForScreenReaders) for (const box of boxes) worded.add(box);
  }
  wordless = new Map();
  for (const control of controls.filter((each) => !worded.has(each) && isVisible(each))) {
    if (hasIcon(control)) wordless.set(control, 'icon');
    else if (hasBox(control)) wordless.set(control, 'box');
  }
  const samples = new Map(
    controls
      .filter((control) => isTabbable(control) && !control.matches(`iframe, ${typedIn}`))
      .toReversed()
      .map((control) => [likenessOf(control) + (control.getAttribute('id') ?? ''), control]),
  );
  ringless = withoutOutline([...samples.values()].toReversed(), looksOf, true);
}

export function checkForcedColors(): Violation[] {
  finishAnimations();
  const vanished = [...wordless].filter(
    ([control, mark]) => !hasIcon(control) && (mark === 'icon' || !hasBox(control)),
  );
  return [
    ...vanished.map(([control, mark]) =>
      violation('forced-colors-control', control, `In forced colours, its ${mark} vanishes.`),
    ),
    ...withoutOutline(ringless, forcedLooksOf, false).map((control) =>
      violation('forced-colors-focus', control, 'In forced colours, nothing shows its focus.'),
    ),
  ];
}

/** The controls that get no outline with the focus, and whose looks change, or do not. */
function withoutOutline(
  controls: HTMLElement[],
  look: (control: Element) => string,
  changes: boolean,
): HTMLElement[] {
  const focused = document.activeElement;
  const found = controls.filter((control) => {
    control.focus({ preventScroll: true, focusVisible: true });
    if (!control.matches(':focus-visible') || hasOutline(getComputedStyle(control))) return false;
    finishAnimations();
    const withFocus = look(control);
    control.blur();
    finishAnimations();
    return (withFocus !== look(control)) === changes;
  });
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return found;
}

/** Of all that could show the focus, what forced colours leave. */
function forcedLooksOf(control: Element): string {
  const near = [
    ...lineage(control).slice(0, 4),
    control.firstElementChild,
    control.nextElementSibling,
  ];
  return near
    .flatMap((element) =>
      element
        ? stylesOf(element).map((style) => [
            hasOutline(style),
            hasBorder(style) && [style.borderWidth, style.borderStyle, style.borderColor],
            standsOut(style.backgroundColor, element.parentElement) && style.backgroundColor,
            [style.color, style.textDecorationLine, style.textDecorationThickness, style.boxShadow],
            [style.fontWeight, style.transform, style.opacity, style.top, style.left, style.clip],
          ])
        : [],
    )
    .join();
}

/** The element's style, then those of the pseudo-elements that it has. */
function stylesOf(element: Element): CSSStyleDeclaration[] {
  const pseudos = ['::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo));
  return [getComputedStyle(element), ...pseudos.filter(({ content }) => content !== 'none')];
}

function hasIcon(control: Element): boolean {
  return [control, ...control.querySelectorAll('*')].filter(isVisible).some((part) => {
    if (part.matches('img, picture, canvas, video, iframe, image, use')) return true;
    if (part instanceof SVGElement) {
      const { fill, stroke, color } = getComputedStyle(part);
      if ([fill, stroke].includes(color)) inTextColor.add(part);
      const shows = (paint: string): boolean => paint.startsWith('url') || standsOut(paint, part);
      return (
        part instanceof SVGGeometryElement && (inTextColor.has(part) || [fill, stroke].some(shows))
      );
    }
    return stylesOf(part).some((style, index) => {
      if (style.backgroundImage.includes('url') || /^(url|"[^"])/.test(style.content)) return true;
      const isOwnBox = part === control && index === 0 && style.maskImage === 'none';
      return !isOwnBox && isDrawn(style, index === 0 ? part.parentElement : part);
    });
  });
}

function hasBox(control: Element): boolean {
  const style = getComputedStyle(control);
  const isDrawnByBrowser = style.appearance !== 'none' && !control.matches(`button, ${typedIn}`);
  const hasWords = control.matches(
    ':placeholder-shown, input[value]:not([value=""], [type=checkbox], [type=radio])',
  );
  return isDrawnByBrowser || hasWords || isDrawn(style, control.parentElement);
}

function isDrawn(style: CSSStyleDeclaration, behind: Element | null): boolean {
  return (
    hasBorder(style) ||
    hasOutline(style) ||
    style.boxShadow !== 'none' ||
    style.backgroundImage !== 'none' ||
    standsOut(style.backgroundColor, behind)
  );
}

function hasBorder({ borderWidth }: CSSStyleDeclaration): boolean {
  return borderWidth !== '0px';
}

/** Below this contrast, a shape cannot be made out at all. */
const faintest = 1.1;

function standsOut(colour: string, behind: Element | null): boolean {
  if (opacityOf(colour) === 0) return false;
  const backgrounds = lineage(behind).map((element) => getComputedStyle(element).backgroundColor);
  const isDark = matchMedia('(forced-colors: active) and (prefers-color-scheme: dark)').matches;
  const backdrop = backgrounds.find((each) => opacityOf(each) > 0.5) ?? (isDark ? '#000' : '#fff');
  return culori.wcagContrast(readColour(colour), readColour(backdrop)) > faintest;
}
