import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { slidesInView, slideTransitionMs } from '#schema/constants.ts';
import { breakpoints, from, media, when } from '../theme/conditions.ts';
import { duration, negative, radius, size, space } from '../theme/scales.ts';
import { colour, inlineSign } from '../theme/tokens.css.ts';
import { needsScripts } from '../theme/utilities.css.ts';

export const inViewVariable = '--slides-in-view';

const inView = (count: number): { vars: Record<string, string> } => ({
  vars: { [inViewVariable]: String(count) },
});

/** Left to the browser, a long sideways swipe goes Back. */
const touchAction = 'pan-y pinch-zoom';

const carousel = style({
  touchAction,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  // The pause button must come first for the keyboard, so it is shown first too.
  gridTemplateAreas: '"controls" "stage" "thumbnails"',
});

export const layout = styleVariants({
  single: [carousel, inView(1)],
  logos: [
    carousel,
    {
      ...inView(slidesInView.logos.narrow),
      '@media': {
        [media.cramped]: inView(1),
        [from(breakpoints.threeLogos)]: inView(slidesInView.logos.medium),
        [from(breakpoints.fourLogos)]: inView(slidesInView.logos.wide),
      },
    },
  ],
  features: [
    carousel,
    {
      ...inView(slidesInView.features.narrow),
      '@media': { [from(breakpoints.threeFeatures)]: inView(slidesInView.features.wide) },
    },
  ],
});

export const controls = style([
  needsScripts,
  { gridArea: 'controls', display: 'flex', gap: space.sm, paddingBlockEnd: space.sm },
]);

// Where every slide fits, nothing rotates.
globalStyle(`[data-count="1"] > ${controls}`, { display: 'none' });
globalStyle(`${layout.features}:is([data-count="2"], [data-count="3"]) > ${controls}`, {
  '@media': { [from(breakpoints.threeFeatures)]: { display: 'none' } },
});

const tracks = `repeat(var(${inViewVariable}), minmax(0, 1fr))`;
const vertical = (selector: string): string => selector.replace('&', `${layout.features} &`);

export const stage = style({
  gridArea: 'stage',
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: tracks,
  marginInline: negative(space.sm),
  overflow: 'hidden',
  // The minifier would drop a plain fallback.
  '@supports': { '(overflow: clip)': { overflow: 'clip' } },
  touchAction,
  selectors: {
    [vertical('&')]: { gridTemplateColumns: 'minmax(0, 1fr)' },
    [vertical(when.scripts)]: { gridTemplateRows: `repeat(var(${inViewVariable}), 1fr)` },
  },
});

const glide = duration(slideTransitionMs);

// With scripts, all slides share the first cell, which grows to the largest, and are moved out
// from there. Without, they are a plain grid.
export const slide = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  padding: space.sm,
  selectors: {
    [when.scripts]: {
      gridArea: '1 / 1',
      transform: `translateX(calc(var(--offset) * 100% * ${inlineSign}))`,
      transition: `transform ${glide} ease`,
    },
    [vertical(when.scripts)]: { transform: 'translateY(calc(var(--offset) * 100%))' },
    [`${when.scripts}[inert]`]: {
      visibility: 'hidden',
      transition: `transform ${glide} ease, visibility 0s ${glide}`,
    },
  },
});

// Lazy loading would fetch every logo in a page's first view. The far ones wait for the first turn.
const farSlides = `${layout.logos} ${slide}:first-child:not([inert]) ~ :nth-child(n + ${slidesInView.logos.wide + 2})`;
globalStyle(when.scripts.replace('&', `${farSlides} img`), { display: 'none' });
// The light site would show them all at once, and the names stand beside them.
globalStyle(when.light.replace('&', `${layout.logos} img`), { display: 'none' });

export const thumbnails = style([
  needsScripts,
  {
    gridArea: 'thumbnails',
    display: 'flex',
    flexWrap: 'wrap',
    gap: space.xs,
    paddingBlockStart: space.md,
  },
]);

export const thumbnail = style({
  position: 'relative',
  inlineSize: size.target,
  blockSize: size.target,
  padding: 5,
  borderRadius: radius.round,
  selectors: {
    '&[aria-current="true"]': { padding: 2, border: `3px solid ${colour.action.fill}` },
  },
});
