import { style } from '@vanilla-extract/css';
import { media } from './theme/conditions.ts';
import { space } from './theme/scales.ts';
import { stack } from './theme/utilities.css.ts';

export const split = style([
  stack,
  {
    gap: space.lg,
    alignItems: 'center',
    '@media': {
      [media.medium]: {
        gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
        columnGap: 'clamp(2rem, 6vw, 5rem)',
      },
    },
  },
]);

export const first = style({ order: -1, maxInlineSize: '32rem' });

export const last = style([
  first,
  { '@media': { [media.medium]: { order: 0, inlineSize: '100%', justifySelf: 'end' } } },
]);
