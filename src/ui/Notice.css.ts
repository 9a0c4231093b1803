import { style } from '@vanilla-extract/css';
import { whenCramped } from './theme/conditions.ts';
import { radius, size, space } from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';

export const notice = style({
  display: 'flex',
  gap: space.snug,
  maxInlineSize: size.measure,
  padding: space.md,
  border: `1px solid ${colour.text.link}`,
  borderRadius: radius.control,
  background: colour.surface.raised,
  ...whenCramped({ flexDirection: 'column' }),
});

export const icon = style({ marginBlockStart: '0.2em', color: colour.text.link });
