import { style } from '@vanilla-extract/css';
import { media } from '#ui/theme/conditions.ts';
import { space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { row, small } from '#ui/theme/utilities.css.ts';

export const submitRow = style([row, { gap: `${space.md} ${space.lg}` }]);

export const submit = style({
  flex: '1 0 9rem',
  selectors: {
    '&[aria-disabled]': {
      border: `2px dashed ${colour.border.control}`,
      background: 'none',
      color: colour.text.muted,
      cursor: 'progress',
      '@media': { [media.forcedColours]: { color: 'GrayText' } },
    },
  },
});

// The two notes share one place, so that nothing moves when the scripts arrive.
export const notes = style([small, { display: 'grid', flex: '99 1 14rem', alignItems: 'center' }]);

const whileLoading = ':root[data-scripts]:not([data-hydrated]) &';

export const privacy = style({
  gridArea: '1 / 1',
  selectors: { [whileLoading]: { visibility: 'hidden' } },
});

export const loading = style({
  gridArea: '1 / 1',
  visibility: 'hidden',
  selectors: { [whileLoading]: { visibility: 'visible' } },
});
