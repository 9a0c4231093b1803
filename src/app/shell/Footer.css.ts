import { style } from '@vanilla-extract/css';
import { media, outOfSight } from '#ui/theme/conditions.ts';
import { capped, fontSize, hairline, size, space } from '#ui/theme/scales.ts';
import { bandColours, colour } from '#ui/theme/tokens.css.ts';
import {
  container,
  looseStack,
  plainList,
  row,
  screenOnly,
  stack,
} from '#ui/theme/utilities.css.ts';

export const footer = style([
  bandColours,
  // The foot leaves room for the scroll-to-top button.
  {
    paddingBlock: `${space.section} ${capped(4.5)}`,
    background: colour.surface.raised,
    '@media': { print: { paddingBlock: `${space.lg} 0`, breakInside: 'avoid' } },
  },
]);

export const top = style([
  container,
  looseStack,
  {
    paddingBlockEnd: space.xl,
    '@media': { [media.large]: { gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 2.6fr)' } },
  },
]);

export const firm = style([stack, { gap: space.lg }]);

export const groups = style([
  screenOnly,
  looseStack,
  {
    '@media': {
      [media.medium]: { gridTemplateColumns: 'minmax(0, 5fr) minmax(0, 5fr) minmax(0, 3fr)' },
    },
  },
]);

const twoColumnsWhenNarrow = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  alignContent: 'flex-start',
  columnGap: space.md,
  '@media': { [`${media.cramped}, ${media.medium}`]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

export const longList = style([plainList, twoColumnsWhenNarrow]);
export const shortGroups = style([twoColumnsWhenNarrow, { rowGap: space.xl }]);

export const heading = style({ fontSize: fontSize.body, letterSpacing: 0 });

export const link = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: space.snug,
  inlineSize: 'fit-content',
  minInlineSize: size.target,
  minBlockSize: size.target,
  paddingBlock: space.xs,
  color: colour.text.muted,
  fontSize: fontSize.small,
  lineHeight: 1.3,
  textDecoration: 'none',
  selectors: {
    '&:is(:hover, [aria-current="page"])': { color: colour.text.link, textDecoration: 'underline' },
  },
});

export const bottom = style([
  screenOnly,
  container,
  row,
  {
    justifyContent: 'space-between',
    '::before': {
      content: '""',
      flexBasis: '100%',
      paddingBlockEnd: space.sm,
      borderBlockStart: hairline,
    },
  },
]);

export const smallPrint = style([plainList, row, { gap: `0 ${space.lg}` }]);

// The labels appear in the room kept under the icons, so they cover nothing.
export const socialLinks = style([
  plainList,
  row,
  { gap: `2rem ${space.sm}`, paddingBlockEnd: space.md },
]);

export const socialLabel = style({
  position: 'absolute',
  insetBlockStart: '100%',
  insetInlineStart: 0,
  paddingBlockStart: space.sm,
  fontSize: fontSize.small,
  whiteSpace: 'nowrap',
  selectors: { ':not(:hover, :focus) > &': outOfSight },
});
