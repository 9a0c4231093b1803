import { style } from '@vanilla-extract/css';
import { look } from '#ui/Button.css.ts';
import { space } from '#ui/theme/scales.ts';
import { tightStack } from '#ui/theme/utilities.css.ts';

export const summary = style([
  look.secondary,
  { selectors: { '&::-webkit-details-marker': { display: 'none' } } },
]);

export const chevron = style({ selectors: { '[open] > * > &': { transform: 'scaleY(-1)' } } });

export const content = style([tightStack, { maxInlineSize: '46rem', marginBlockStart: space.md }]);

export const otherWays = style([look.text, { textDecoration: 'underline' }]);
