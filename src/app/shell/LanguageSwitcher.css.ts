import { style } from '@vanilla-extract/css';
import { space } from '#ui/theme/scales.ts';
import { plainList } from '#ui/theme/utilities.css.ts';
import { floating } from './menu.css.ts';
import { button } from './PreferenceSwitch.css.ts';

export const switcher = style({ position: 'relative', marginInlineStart: `-${space.sm}` });

export const summary = style([
  button,
  { selectors: { '&::-webkit-details-marker': { display: 'none' } } },
]);

export const list = style([
  plainList,
  floating,
  { inlineSize: 'max-content', minInlineSize: '100%', maxInlineSize: '16rem' },
]);
