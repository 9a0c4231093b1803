import { style } from '@vanilla-extract/css';
import { look } from '#ui/Cards.css.ts';
import { media } from '#ui/theme/conditions.ts';
import { space } from '#ui/theme/scales.ts';

export const card = style([
  look.boxed,
  {
    gridTemplateRows: 'auto 1fr',
    gap: space.snug,
    paddingBlockEnd: `calc(${space.card} - ${space.snug})`,
  },
]);

export const heading = style({
  display: 'flex',
  alignItems: 'center',
  gap: space.md,
  // Three columns on a tablet leave no room for a long word beside the icon.
  '@media': {
    [`${media.cramped}, ${media.mediumOnly}`]: {
      flexDirection: 'column',
      alignItems: 'flex-start',
    },
  },
});
