import { style } from '@vanilla-extract/css';
import { hairline, radius, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';

export const player = style({
  inlineSize: '100%',
  aspectRatio: '16 / 9',
  border: hairline,
  borderRadius: radius.card,
  background: colour.surface.tint,
});

export const summary = style({
  position: 'relative',
  inlineSize: 'fit-content',
  paddingBlock: '0.55rem',
  color: colour.text.link,
  fontWeight: 600,
  selectors: { '[open] > &': { marginBlockEnd: space.xs } },
});
