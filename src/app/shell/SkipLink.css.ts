import { style } from '@vanilla-extract/css';
import { look } from '#ui/Button.css.ts';
import { layer, space } from '#ui/theme/scales.ts';
import { bandColours } from '#ui/theme/tokens.css.ts';
import { screenOnly } from '#ui/theme/utilities.css.ts';

export const skipLink = style([
  bandColours,
  look.primary,
  screenOnly,
  {
    position: 'absolute',
    insetBlockStart: space.sm,
    insetInlineStart: space.sm,
    zIndex: layer.skipLink,
    selectors: { '&:not(:focus)': { transform: 'translateY(-200%)' } },
  },
]);
