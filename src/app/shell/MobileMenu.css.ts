import { style } from '@vanilla-extract/css';
import { hairline, space } from '#ui/theme/scales.ts';
import { mainItem } from './MenuLink.css.ts';

export const button = style([mainItem, { justifyContent: 'space-between', inlineSize: '100%' }]);

export const lists = style({
  marginInlineStart: space.snug,
  paddingInlineStart: space.xs,
  borderInlineStart: hairline,
});
