import { style, styleVariants } from '@vanilla-extract/css';
import { capped, radius, size } from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';

export const sources = style({ display: 'block', flex: 'none' });

// Width and height, since a browser without logical properties would draw a picture at its file's size.
const fluid = { width: '100%', height: 'auto' };
// The tinted box holds the picture's place until it has loaded.
const cropped = { ...fluid, objectFit: 'cover', background: colour.surface.tint } as const;

const whole = style({
  flex: 'none',
  width: 'auto',
  height: capped(3.5),
  objectFit: 'contain',
});

export const shape = styleVariants({
  bare: fluid,
  framed: {
    ...cropped,
    aspectRatio: '4 / 3',
    borderRadius: radius.card,
    boxShadow: `0 0 0 1px ${colour.border.subtle}`,
  },
  card: { ...cropped, aspectRatio: '16 / 10' },
  portrait: { ...cropped, aspectRatio: '1', borderRadius: radius.card },
  emblem: {
    flex: 'none',
    width: capped(3.5),
    height: 'auto',
    aspectRatio: '1',
    borderRadius: radius.round,
    objectFit: 'cover',
  },
  logo: [whole, { maxWidth: '8rem', borderRadius: radius.control }],
  // It leaves room for the firm's name.
  mark: [whole, { maxWidth: 'min(22vw, 8rem)', borderRadius: radius.control }],
  wordmark: [whole, { maxWidth: `min(${size.logoRoom}, 12rem)` }],
});
