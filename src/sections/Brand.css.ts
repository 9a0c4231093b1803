import { style, styleVariants } from '@vanilla-extract/css';
import { whenCramped } from '#ui/theme/conditions.ts';
import { fontSize, radius, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { panel } from '#ui/theme/utilities.css.ts';

const brand = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: space.snug,
  borderRadius: radius.card,
  color: colour.text.heading,
  lineHeight: 1.3,
  textDecoration: 'none',
});

const upright = style([
  brand,
  { flexDirection: 'column', blockSize: '100%', fontSize: fontSize.small, textAlign: 'center' },
]);

export const look = styleVariants({
  bare: [upright],
  tile: [panel, upright, { padding: `${space.lg} ${space.sm}` }],
  /** Heads a card. If it is a link, a tap anywhere on the card follows it. */
  inline: [
    brand,
    {
      position: 'static',
      justifySelf: 'start',
      fontSize: fontSize.h3,
      ...whenCramped({ flexWrap: 'wrap' }),
      selectors: { 'a&::after': { content: '""', position: 'absolute', inset: 0 } },
    },
  ],
});

export const words = style({
  display: 'grid',
  justifyItems: 'start',
  gap: space.xs,
  selectors: { [`${upright} > &`]: { justifyItems: 'center' } },
});

export const name = style({
  fontWeight: 700,
  selectors: { 'a &': { color: colour.text.link, textDecoration: 'underline' } },
});
