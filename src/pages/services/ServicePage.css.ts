import { style } from '@vanilla-extract/css';
import { serviceClampLines } from '#schema/constants.ts';
import { when } from '#ui/theme/conditions.ts';

export const clamped = style({
  '@media': {
    screen: {
      selectors: {
        [when.scripts]: {
          display: '-webkit-box',
          WebkitBoxOrient: 'vertical',
          WebkitLineClamp: serviceClampLines,
          overflow: 'hidden',
        },
      },
    },
  },
});
