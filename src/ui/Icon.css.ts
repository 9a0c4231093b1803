import { style } from '@vanilla-extract/css';
import { capped, radius, translucent } from './theme/scales.ts';
import { colour, inlineSign } from './theme/tokens.css.ts';

export const icon = style({
  flex: 'none',
  // Beside large text on a narrow screen, it leaves the room to the words.
  maxWidth: '8vw',
  strokeWidth: 2,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
  // Under forced colours, an SVG would keep its own colour on the system's background.
  forcedColorAdjust: 'auto',
});

export const directional = style({ transform: `scaleX(${inlineSign})` });

export const tile = style({
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  inlineSize: capped(3),
  blockSize: capped(3),
  borderRadius: radius.control,
  background: translucent(colour.rgb.accent, 12),
  color: colour.text.link,
  fontSize: capped(1.25),
});

const underPointer = `:hover > ${tile} > &`;
export const resting = style({ selectors: { [underPointer]: { display: 'none' } } });
export const active = style({
  display: 'none',
  selectors: { [underPointer]: { display: 'block' } },
});
