import { style } from '@vanilla-extract/css';
import { whenCramped } from '#ui/theme/conditions.ts';
import { fontSize, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { panel, row, stack } from '#ui/theme/utilities.css.ts';

export const author = style({
  display: 'flex',
  alignItems: 'center',
  gap: space.md,
  ...whenCramped({ flexWrap: 'wrap' }),
});
export const details = style([row, { gap: `0 ${space.sm}` }]);

export const slide = style([panel, stack, { alignContent: 'space-between', gap: space.lg }]);

export const quote = style({
  paddingInlineStart: space.card,
  borderInlineStart: `3px solid ${colour.action.fill}`,
  fontSize: fontSize.lead,
  lineHeight: 1.5,
});
