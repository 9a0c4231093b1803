import { colour, motionScale } from './tokens.css.ts';

/** At the usual font size, a rem is this much of the narrowest screen, which is 320 px. */
const vwPerRem = 5;

/**
 * A length in rem for anything but text. It grows with the default font only as far as the screen
 * has room, or it would leave none for the words.
 */
export const capped = (rem: number): string => `min(${rem}rem, ${rem * vwPerRem}vw)`;

export const negative = (length: string): string => `calc(-1 * ${length})`;

/** A clamp in rem. On a narrow screen, a larger default font adds its pixels and does not multiply. */
export const bigText = (least: number, fluid: string, most: number): string =>
  `min(1rem + ${(least - 1) * vwPerRem}vw, clamp(${least}rem, ${fluid}, ${most}rem))`;

export const space = {
  xs: '0.25rem',
  sm: capped(0.5),
  snug: capped(0.75),
  md: capped(1),
  lg: capped(1.5),
  xl: 'min(10vw, clamp(2rem, 1.4rem + 2.4vw, 3rem))',
  // On a narrow screen it shrinks as the default font grows.
  card: 'clamp(12px, 15.7vw - 2rem, min(0.9rem + 1.2vw, 1.75rem))',
  gutter: `clamp(${capped(1)}, 4vw, 2.5rem)`,
  section: 'min(15vw, clamp(3rem, 2rem + 4.5vw, 5.5rem))',
} as const;

export const fontSize = {
  small: '0.9375rem',
  body: '1.0625rem',
  lead: 'clamp(1.125rem, 1.05rem + 0.35vw, 1.3125rem)',
  h3: 'clamp(1.1875rem, 1.12rem + 0.3vw, 1.375rem)',
  h2: bigText(1.625, '1.3rem + 1.5vw', 2.5),
  h1: bigText(2, '1.4rem + 2.7vw', 3.5),
} as const;

const systemFonts = 'system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif';
export const headingFace = '--headings';
export const fontFamily = {
  body: systemFonts,
  heading: `var(${headingFace}, Headings), ${systemFonts}`,
} as const;

export const size = {
  target: 'clamp(44px, 13.75vw, 2.75rem)',
  header: capped(4.5),
  /** What the gutters and the two round buttons leave of a phone's header. */
  logoRoom: `calc(92vw - ${capped(7.75)})`,
  page: '76rem',
  measure: '64ch',
} as const;

/** The screen's height less a length, with `vh` for the browsers that lack the better unit. */
export const screenLess = (unit: 'svh' | 'dvh', length: string): string[] =>
  ['vh', unit].map((each) => `calc(100${each} - ${length})`);

export const dropdownWidthRem = { wide: 44, medium: 30, narrow: 20 };
export const scrollPanelMaxHeightVh = 80;
export const collapsedTestimonialHeightEm = 20;

export const radius = { control: capped(0.625), card: capped(1), round: '99rem' } as const;
export const layer = { header: 10, bar: 11, dialog: 20, skipLink: 30 } as const;

/** Takes one of `colour.rgb`. The oldest browsers lack `color-mix()`. */
export const translucent = (rgb: string, percent: number): string =>
  `rgba(${rgb},${percent / 100})`;

export const hairline = `1px solid ${colour.border.subtle}`;
export const focusRing = `3px solid ${colour.focus}`;
export const liftedShadow = '0 1rem 2.5rem -0.75rem #0c0e1f59';

export const duration = (milliseconds: number): string =>
  `calc(${motionScale} * ${milliseconds}ms)`;
export const quick = duration(160);

/** Where a block starts its entrance. */
export const sunken = 'translateY(1.25rem)';
export const easeOut = 'cubic-bezier(0.16, 1, 0.3, 1)';

function mask(width: number, shapes: string): string {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${width} 24' fill='none' stroke='black' stroke-width='1.5'>${shapes}</svg>`;
  return `url("data:image/svg+xml,${svg.replaceAll('<', '%3C').replaceAll('>', '%3E')}")`;
}

/** A strip of adire motifs, as a mask: rings, stripes, a diamond and dots. */
export const adireStrip = mask(
  96,
  "<circle cx='12' cy='12' r='8'/><circle cx='12' cy='12' r='3.5'/><path d='M29 4v16M34 4v16M39 4v16M44 4v16M60 3l9 9-9 9-9-9zM60 9l3 3-3 3-3-3z'/><path stroke-width='3' stroke-linecap='round' stroke-dasharray='0 6' d='M78 6h13M78 12h13M78 18h13'/>",
);
