import { globalStyle, style } from '@vanilla-extract/css';
import { media } from '#ui/theme/conditions.ts';
import { negative, space } from '#ui/theme/scales.ts';

const wide = `screen and ${media.large}`;

// A link lands on the heading, not on the space above it.
export const section = style({ scrollMarginBlockStart: negative(space.section) });
globalStyle(`${section} > *`, {
  rowGap: space.lg,
  '@media': { [wide]: { gridTemplateRows: 'auto 1fr' } },
});

export const form = style({ '@media': { [wide]: { gridRow: 'span 2' } } });
