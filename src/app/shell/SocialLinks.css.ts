import { style } from '@vanilla-extract/css';
import { outOfSight } from '#ui/theme/conditions.ts';
import { fontSize, space } from '#ui/theme/scales.ts';
import { plainList, row } from '#ui/theme/utilities.css.ts';

// The labels appear in the room kept under the icons, so they cover nothing.
export const list = style([plainList, row, { gap: `2rem ${space.sm}`, paddingBlockEnd: space.md }]);

export const label = style({
  position: 'absolute',
  insetBlockStart: '100%',
  insetInlineStart: 0,
  paddingBlockStart: space.sm,
  fontSize: fontSize.small,
  whiteSpace: 'nowrap',
  selectors: { ':not(:hover, :focus) > &': outOfSight },
});
