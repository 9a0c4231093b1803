import { style } from '@vanilla-extract/css';
import { fontSize, radius, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { tightStack } from '#ui/theme/utilities.css.ts';

export const meter = style([tightStack, { flex: '0 1 20rem', gap: space.xs }]);

export const track = style({
  blockSize: 10,
  overflow: 'hidden',
  border: `1px solid ${colour.border.control}`,
  borderRadius: radius.round,
});

export const done = style({
  blockSize: '100%',
  background: colour.action.fill,
  forcedColorAdjust: 'none',
});

export const english = style({
  minBlockSize: '7rem',
  padding: `0.625rem ${space.snug}`,
  borderRadius: radius.control,
  background: colour.surface.tint,
  whiteSpace: 'pre-wrap',
});

export const letter = style({
  selectors: { '&&': { fontSize: fontSize.lead, borderRadius: radius.control } },
});

export const shift = style({
  selectors: { '&[aria-pressed=true]': { borderWidth: 3, textDecoration: 'underline' } },
});
