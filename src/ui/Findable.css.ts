import { style } from '@vanilla-extract/css';
import { when } from './theme/conditions.ts';

export const closed = style({
  '@media': {
    screen: {
      selectors: { [when.notHydrated]: { display: 'none' } },
    },
    print: { display: 'block', contentVisibility: 'visible' },
  },
});
