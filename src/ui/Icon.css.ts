import { style } from '@vanilla-extract/css';
import { radius } from './theme/scales.ts';
import { colour, inlineSign } from './theme/tokens.css.ts';

export const icon = style({
  flex: 'none',
  inlineSize: '1.2em',
  blockSize: '1.2em',
  fill: 'none',
  stroke: 'currentColor',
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
  inlineSize: '3rem',
  blockSize: '3rem',
  borderRadius: radius.control,
  background: `color-mix(in srgb, ${colour.text.link} 12%, transparent)`,
  color: colour.text.link,
  fontSize: '1.25rem',
});

const underPointer = `:hover > ${tile} > &`;
export const resting = style({ selectors: { [underPointer]: { display: 'none' } } });
export const active = style({
  display: 'none',
  selectors: { [underPointer]: { display: 'block' } },
});
