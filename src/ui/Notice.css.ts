import { style } from '@vanilla-extract/css';
import { radius, size, space } from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';

export const notice = style({
  display: 'flex',
  gap: '0.75rem',
  maxInlineSize: size.measure,
  padding: space.md,
  border: `1px solid ${colour.text.link}`,
  borderRadius: radius.control,
  background: colour.surface.raised,
});

export const icon = style({ marginBlockStart: '0.2em', color: colour.text.link });
