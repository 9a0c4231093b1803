import { globalStyle, style } from '@vanilla-extract/css';
import { look } from '#ui/Cards.css.ts';
import { when } from '#ui/theme/conditions.ts';
import {
  collapsedTestimonialHeightEm,
  fontSize,
  hairline,
  negative,
  space,
} from '#ui/theme/scales.ts';
import { row, screenOnly } from '#ui/theme/utilities.css.ts';

// A floor, not a fixed height, so that zoom and wider spacing never clip the text.
export const card = style([
  look.boxed,
  { gridTemplateRows: 'auto 1fr', minBlockSize: `${collapsedTestimonialHeightEm}em` },
]);

// "read more" stands above the link that covers the card.
globalStyle(`${card} button`, { zIndex: 1 });

export const links = style([
  row,
  screenOnly,
  { marginBlockEnd: negative(space.sm), paddingBlockStart: space.sm, borderBlockStart: hairline },
]);

export const name = style({ fontSize: fontSize.body, letterSpacing: 0 });

/** The whole text, which stands in for the excerpt on paper and without scripts. */
export const folded = style({
  '@media': { screen: { selectors: { [when.scripts]: { display: 'none' } } } },
});
