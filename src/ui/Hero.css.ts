import { globalStyle, keyframes, style } from '@vanilla-extract/css';
import { entranceMs } from '#schema/constants.ts';
import { look } from './Button.css.ts';
import { media, whenCramped } from './theme/conditions.ts';
import {
  adireStrip,
  duration,
  easeOut,
  focusRing,
  negative,
  screenLess,
  size,
  space,
  sunken,
} from './theme/scales.ts';
import { bandColours, colour } from './theme/tokens.css.ts';
import { container, looseStack, screenOnly, stack } from './theme/utilities.css.ts';

export const hero = style([
  bandColours,
  { '@media': { screen: { paddingBlockEnd: space.sm, background: colour.surface.page } } },
]);

// The main region's own ring is in the brand colour, which is lost on a hero.
globalStyle(`main:focus-visible > ${hero}`, { outline: focusRing, outlineOffset: '-6px' });

export const body = style([
  container,
  looseStack,
  { alignContent: 'center', alignItems: 'center', paddingBlock: space.xl },
]);

export const withFigure = style({
  '@media': {
    [`screen and ${media.medium}`]: { gridTemplateColumns: 'minmax(0, 7fr) minmax(0, 5fr)' },
  },
});

export const fullHeight = style({
  '@media': {
    screen: { minBlockSize: screenLess('svh', `${size.header} - ${size.target} - 2rem`) },
  },
});

export const words = style([stack, { gap: space.lg, maxInlineSize: '56rem' }]);

export const parent = style([
  look.text,
  screenOnly,
  { marginBlock: negative(space.md), ...whenCramped({ marginBlock: 0 }) },
]);

export const rise = keyframes({ from: { transform: sunken } });

export const figure = style([
  screenOnly,
  { animation: `${rise} ${duration(entranceMs.hero)} ${easeOut}` },
]);

export const hem = style([
  screenOnly,
  {
    blockSize: '1.5rem',
    background: colour.border.subtle,
    mask: `${adireStrip} center / auto 100% repeat-x`,
  },
]);
