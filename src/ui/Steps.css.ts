import { style } from '@vanilla-extract/css';
import { fontFamily, fontSize, radius, size, space } from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';
import { plainList, tightStack } from './theme/utilities.css.ts';

const disc = '3rem';

export const steps = style([plainList, { counterReset: 'step', maxInlineSize: size.measure }]);

export const step = style([
  tightStack,
  {
    position: 'relative',
    marginInlineStart: `calc(${disc} / 2)`,
    paddingBlock: `${space.sm} ${space.lg}`,
    paddingInlineStart: `calc(${disc} / 2 + ${space.card})`,
    borderInlineStart: `2px dotted ${colour.border.control}`,
    counterIncrement: 'step',
    ':last-child': { paddingBlockEnd: 0, marginInlineStart: `calc(${disc} / 2 + 2px)`, border: 0 },
    '::before': {
      content: 'counter(step)',
      position: 'absolute',
      insetBlockStart: 0,
      insetInlineStart: `calc(${disc} / -2 - 1px)`,
      display: 'grid',
      placeItems: 'center',
      inlineSize: disc,
      blockSize: disc,
      border: '1px solid transparent',
      borderRadius: radius.round,
      background: colour.action.fill,
      color: colour.action.text,
      fontFamily: fontFamily.heading,
      fontSize: fontSize.h3,
      fontWeight: 700,
    },
  },
]);
