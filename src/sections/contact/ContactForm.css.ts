import { style } from '@vanilla-extract/css';
import { space } from '#ui/theme/scales.ts';
import { panel, stack } from '#ui/theme/utilities.css.ts';

export const form = style([panel, stack, { gap: space.lg }]);

/** Two columns where the form itself has room for them, whatever the window's width. */
export const fields = style({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, max(15rem, 40%)), 1fr))',
  gap: `1.25rem ${space.lg}`,
});
