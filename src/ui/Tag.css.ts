import { style } from '@vanilla-extract/css';
import { radius } from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';

export const tag = style({
  display: 'inline-block',
  inlineSize: 'fit-content',
  paddingInline: '0.6em',
  border: `1px solid ${colour.border.control}`,
  borderRadius: radius.control,
  color: colour.text.muted,
  fontSize: '0.8125rem',
  fontWeight: 600,
});
