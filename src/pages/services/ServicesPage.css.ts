import { style } from '@vanilla-extract/css';
import { media, whenCramped } from '#ui/theme/conditions.ts';
import { fontSize, hairline, space } from '#ui/theme/scales.ts';
import { muted, screenOnly, tightStack } from '#ui/theme/utilities.css.ts';

export const halves = style([
  screenOnly,
  {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 18rem), 1fr))',
    gap: space.snug,
  },
]);

// On a phone the picture is a thumbnail beside the name, so that 13 rows stay short.
export const row = style({
  position: 'relative',
  display: 'grid',
  gridTemplate: '"name picture" "words words" / minmax(0, 1fr) 6rem',
  gap: `${space.sm} ${space.md}`,
  paddingBlock: `${space.md} ${space.sm}`,
  borderBlockStart: hairline,
  breakInside: 'avoid',
  selectors: {
    '&:nth-child(even)': { gridTemplate: '"picture name" "words words" / 6rem minmax(0, 1fr)' },
  },
  '@media': {
    [media.cramped]: { display: 'flex', flexDirection: 'column' },
    [`screen and ${media.medium}`]: {
      gridTemplate: '"name picture" "words picture" / minmax(0, 2fr) minmax(0, 1fr)',
      gap: `${space.md} clamp(2rem, 6vw, 5rem)`,
      paddingBlock: space.lg,
      selectors: {
        '&:nth-child(even)': {
          gridTemplate: '"picture name" "picture words" / minmax(0, 1fr) minmax(0, 2fr)',
        },
      },
    },
  },
});

export const name = style({
  gridArea: 'name',
  alignSelf: 'center',
  '@media': {
    [media.cramped]: { alignSelf: 'stretch' },
    [`screen and ${media.medium}`]: { alignSelf: 'flex-end', fontSize: '1.875rem' },
  },
});

export const picture = style({
  gridArea: 'picture',
  alignSelf: 'center',
  ...whenCramped({ alignSelf: 'stretch' }),
});

export const words = style([tightStack, { gridArea: 'words' }]);

export const summary = style([
  muted,
  { '@media': { [media.medium]: { maxInlineSize: '52ch', fontSize: fontSize.lead } } },
]);
