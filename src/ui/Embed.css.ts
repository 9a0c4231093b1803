import { style } from '@vanilla-extract/css';
import { whenCramped } from './theme/conditions.ts';
import { focusRing, hairline, radius, space } from './theme/scales.ts';
import { needsScripts, panel, tightStack } from './theme/utilities.css.ts';

export const box = style({
  position: 'relative',
  display: 'grid',
  placeItems: 'flex-end center',
  inlineSize: '100%',
  minBlockSize: '18rem',
  aspectRatio: '16 / 9',
  maxBlockSize: '28rem',
  ...whenCramped({ maxBlockSize: 'none', aspectRatio: 'auto' }),
  border: hairline,
  borderRadius: radius.card,
});

export const poster = style({
  position: 'absolute',
  inlineSize: '100%',
  blockSize: '100%',
  borderRadius: 'inherit',
  objectFit: 'cover',
});

// A frame that has the focus matches neither `:focus` nor `:focus-visible`.
export const frame = style([
  poster,
  { border: 0, selectors: { ':focus-within > &': { outline: focusRing, outlineOffset: '2px' } } },
]);

export const prompt = style([
  panel,
  tightStack,
  needsScripts,
  { zIndex: 1, maxInlineSize: '22rem', margin: space.md, padding: space.md },
]);

/** A button that a tap anywhere on the picture behind it presses. */
export const start = style([
  needsScripts,
  {
    '::after': { content: '""', position: 'absolute', inset: 0 },
    selectors: { '&&': { position: 'static' } },
  },
]);
