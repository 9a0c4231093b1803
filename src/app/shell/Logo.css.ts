import { style } from '@vanilla-extract/css';
import { capped, fontFamily, quick, radius, size, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';

export const logo = style({
  position: 'relative',
  display: 'inline-flex',
  flex: 'none',
  alignItems: 'center',
  justifySelf: 'start',
  gap: space.sm,
  minInlineSize: size.target,
  maxInlineSize: `min(${size.logoRoom}, 18rem, 100%)`,
  minBlockSize: size.target,
  borderRadius: radius.control,
  color: colour.text.heading,
  fontFamily: fontFamily.heading,
  fontSize: capped(1.5),
  fontWeight: 700,
  lineHeight: 1.1,
  textDecoration: 'none',
  transition: `color ${quick}`,
  selectors: { '&:is(:hover, :focus-visible)': { color: colour.text.link } },
});

export const mark = style({ flex: 'none', inlineSize: capped(2.25), blockSize: capped(2.25) });
