import { style } from '@vanilla-extract/css';
import { adireStrip, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';

export const strip = style({
  blockSize: '1.5rem',
  marginBlockStart: space.sm,
  background: colour.action.fill,
  mask: `${adireStrip} 0 0 / 6rem 100% round`,
});
