import * as culori from 'culori/fn';
import { lineage } from './elements.ts';

// A computed style keeps the colour space that its style sheet used.
const toRgb = culori.useMode(culori.modeRgb);
const otherSpaces = [
  culori.modeLrgb,
  culori.modeLab,
  culori.modeLch,
  culori.modeOklab,
  culori.modeOklch,
  culori.modeP3,
  culori.modeA98,
  culori.modeProphoto,
  culori.modeRec2020,
  culori.modeXyz50,
  culori.modeXyz65,
];
for (const space of otherSpaces) culori.useMode(space);

type Sight =
  | { seen: true; /** The control, and what lies behind it. */ stack: Element[] }
  | { seen: false; cover: Element | undefined };

/** The middle, then near each corner, as shares of the width and height. */
const points = [
  [0.5, 0.5],
  [0.15, 0.15],
  [0.85, 0.15],
  [0.15, 0.85],
  [0.85, 0.85],
] as const;

/** Whether any part of the control can be seen in the window, and if not, what covers it. */
export function sightOf(control: Element): Sight {
  const face = faceOf(control);
  let cover: Element | undefined;
  if (!face.checkVisibility({ opacityProperty: true })) return { seen: false, cover };
  for (const box of face.getClientRects()) {
    const left = Math.max(box.left, 0);
    const top = Math.max(box.top, 0);
    const width = Math.min(box.right, innerWidth) - left;
    const height = Math.min(box.bottom, innerHeight) - top;
    if (width <= 1 || height <= 1) continue;
    for (const [across, down] of points) {
      const stack = document.elementsFromPoint(left + width * across, top + height * down);
      const depth = stack.findIndex((element) => face.contains(element));
      // Hit testing passes through such an element, so its absence proves nothing.
      if (depth < 0 && getComputedStyle(face).pointerEvents === 'none') {
        return { seen: true, stack: lineage(face) };
      }
      if (depth < 0) continue;
      cover = stack
        .slice(0, depth)
        .find((element) => !element.contains(face) && isPainted(element));
      if (!cover) return { seen: true, stack: stack.slice(depth) };
    }
  }
  return { seen: false, cover };
}

/** A restyled checkbox or radio button hides itself, and is seen through its label. */
function faceOf(control: Element): Element {
  const isChoice = control instanceof HTMLInputElement && /^(checkbox|radio)$/.test(control.type);
  return (isChoice && control.labels?.[0]) || control;
}

function isPainted(element: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  return (
    element.checkVisibility({ opacityProperty: true }) &&
    (element.matches('img, video, iframe, canvas') ||
      backgroundImage !== 'none' ||
      opacityOf(backgroundColor) > 0.5)
  );
}

const leastContrast = 3;

const signsOfFocus = [
  'box-shadow',
  'background-color',
  'background-image',
  'border-bottom-color',
  'border-bottom-width',
  'color',
  'text-decoration-line',
  'text-decoration-thickness',
];

/** All that could show the focus, but for the control's own outline. */
export function looksOf(control: Element): string {
  const own = getComputedStyle(control);
  const neighbours = [
    ...lineage(control.parentElement).slice(0, 3),
    control.firstElementChild,
    control.nextElementSibling,
  ].flatMap((element) => (element ? getComputedStyle(element) : []));
  const others = [
    ...neighbours,
    ...['::before', '::after'].map((pseudo) => getComputedStyle(control, pseudo)),
  ];
  const signs = [own, ...others].flatMap((style) =>
    signsOfFocus.map((property) => style.getPropertyValue(property)),
  );
  return [...signs, ...others.map(hasOutline)].join();
}

/** Why the outline does not show the focus, if it does not. `stack` is what lies at the control. */
export function outlineProblem(control: Element, stack: Element[]): string | undefined {
  const style = getComputedStyle(control);
  if (!hasOutline(style)) return 'It looks the same with the focus as without it.';
  // The browser's own ring has two tones, and shows on anything.
  if (style.outlineStyle === 'auto') return undefined;
  const inset = parseFloat(style.outlineOffset) < 0;
  const backdrop = backdropOf(
    stack.filter((element) => !control.contains(element) || (inset && element === control)),
  );
  if (!backdrop) return undefined;
  const ring = culori.blend([backdrop, readColour(style.outlineColor)]);
  const ratio = culori.wcagContrast(ring, backdrop);
  if (ratio >= leastContrast) return undefined;
  return `Its focus ring has a contrast of ${ratio.toFixed(2)}:1 with what is behind it.`;
}

export function hasOutline({
  outlineStyle,
  outlineWidth,
  outlineColor,
}: CSSStyleDeclaration): boolean {
  return outlineStyle !== 'none' && parseFloat(outlineWidth) > 0 && opacityOf(outlineColor) > 0;
}

/** The plain colour behind the ring. Over a picture or a tint, only a person can judge. */
function backdropOf(stack: Element[]): culori.Rgb | undefined {
  for (const element of [...stack, document.body]) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    if (backgroundImage !== 'none' || element.matches('img, svg, video')) return undefined;
    const opacity = opacityOf(backgroundColor);
    if (opacity > 0) return opacity === 1 ? readColour(backgroundColor) : undefined;
  }
  const { colorScheme } = getComputedStyle(document.documentElement);
  return colorScheme.includes('dark') ? undefined : readColour('white');
}

/** A colour that cannot be read, as that of an element that has left the page, is transparent. */
export function readColour(css: string): culori.Rgb {
  return toRgb(culori.clampRgb(css)) ?? { mode: 'rgb', r: 0, g: 0, b: 0, alpha: 0 };
}

export function opacityOf(css: string): number {
  return readColour(css).alpha ?? 1;
}
