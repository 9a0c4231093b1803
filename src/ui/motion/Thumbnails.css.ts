import { style } from '@vanilla-extract/css';
import { radius, size, space } from '../theme/scales.ts';
import { colour } from '../theme/tokens.css.ts';
import { needsScripts } from '../theme/utilities.css.ts';

export const thumbnails = style([
  needsScripts,
  {
    gridArea: 'thumbnails',
    display: 'flex',
    flexWrap: 'wrap',
    gap: space.xs,
    paddingBlockStart: space.md,
  },
]);

export const thumbnail = style({
  position: 'relative',
  inlineSize: size.target,
  blockSize: size.target,
  padding: 5,
  borderRadius: radius.round,
  selectors: {
    '&[aria-current="true"]': { padding: 2, border: `3px solid ${colour.action.fill}` },
  },
});
