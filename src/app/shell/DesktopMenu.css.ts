import { style } from '@vanilla-extract/css';
import { media } from '#ui/theme/conditions.ts';
import { plainList, withoutScripts } from '#ui/theme/utilities.css.ts';
import { mainItem } from './menu.css.ts';

export const menu = style({
  display: 'none',
  fontSize: 'clamp(0.9375rem, 1.25vw, 1rem)',
  '@media': { [`screen and ${media.large}`]: { display: 'block' } },
});

export const list = style([
  plainList,
  { display: 'flex', flexWrap: 'wrap', alignItems: 'center', justifyContent: 'center' },
]);

export const standIn = style([mainItem, withoutScripts]);
