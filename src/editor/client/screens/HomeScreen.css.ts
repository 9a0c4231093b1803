import { style } from '@vanilla-extract/css';
import { hairline, radius, size, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { plainList } from '#ui/theme/utilities.css.ts';

export const tiles = style([
  plainList,
  {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 16rem), 1fr))',
    gap: space.snug,
  },
]);

export const tile = style({
  display: 'flex',
  alignItems: 'center',
  gap: space.snug,
  minBlockSize: size.target,
  blockSize: '100%',
  padding: space.snug,
  border: hairline,
  borderRadius: radius.card,
  background: colour.surface.raised,
  color: colour.text.heading,
  fontWeight: 600,
  lineHeight: 1.25,
  textDecoration: 'none',
  ':hover': { borderColor: colour.text.link, textDecoration: 'underline' },
});

export const name = style({ flex: 1 });
