import { style } from '@vanilla-extract/css';
import { capped, fontFamily, hairline, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';

export const badge = style({
  display: 'flex',
  flexDirection: 'column',
  gap: space.xs,
  padding: `${space.md} ${space.xs} ${space.lg}`,
  border: hairline,
  borderBlockStart: `3px solid ${colour.text.heading}`,
  borderRadius: `0.25rem 0.25rem ${capped(2.25)} ${capped(2.25)}`,
  background: colour.surface.raised,
  lineHeight: 1.25,
  textAlign: 'center',
  hyphens: 'auto',
});

export const name = style({
  color: colour.text.heading,
  fontFamily: fontFamily.heading,
  fontSize: 'clamp(0.9375rem, 0.8rem + 0.6vw, 1.25rem)',
  fontWeight: 700,
});

export const subject = style({
  color: colour.text.muted,
  fontSize: 'clamp(0.75rem, 0.7rem + 0.25vw, 0.875rem)',
});
