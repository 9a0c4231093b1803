import { style } from '@vanilla-extract/css';
import { media, outOfSight } from '#ui/theme/conditions.ts';
import { quick, radius, space } from '#ui/theme/scales.ts';
import { colour, inlineSign } from '#ui/theme/tokens.css.ts';
import { item } from './menu.css.ts';

/** The bar touches the top of the window, which would cut an outer focus ring. */
export const button = style([
  item,
  {
    position: 'relative',
    gap: '0.4rem',
    paddingInline: space.sm,
    ':focus-visible': { outlineOffset: '-3px' },
  },
]);

export const label = style({ '@media': { [`not all and ${media.medium}`]: outOfSight } });

const on = '[aria-checked="true"] > &';

export const track = style({
  flex: 'none',
  inlineSize: '1.875rem',
  padding: 2,
  border: '1px solid',
  borderRadius: radius.round,
  color: colour.border.control,
  // A border, which forced colours keep, in place of a background, which they drop.
  '::before': {
    content: '""',
    display: 'block',
    inlineSize: 0,
    border: '0.375rem solid',
    borderRadius: radius.round,
    transition: `translate ${quick}`,
  },
  selectors: {
    [on]: {
      borderColor: colour.action.fill,
      background: colour.action.fill,
      color: colour.action.text,
    },
    [`${on}::before`]: { translate: `calc(0.75rem * ${inlineSign})` },
  },
});
