import { style } from '@vanilla-extract/css';
import { hairline, radius, space } from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';
import { tightStack } from './theme/utilities.css.ts';

export const card = style({
  display: 'flex',
  flexDirection: 'column',
  paddingBlockEnd: space.md,
  border: hairline,
  borderRadius: radius.card,
  background: colour.surface.raised,
  breakInside: 'avoid',
});

export const picture = style({
  overflow: 'hidden',
  borderRadius: `${radius.card} ${radius.card} 0 0`,
});
export const words = style([
  tightStack,
  { flex: 1, padding: `${space.card} ${space.card} ${space.sm}` },
]);
export const footer = style({ paddingInline: space.card });
