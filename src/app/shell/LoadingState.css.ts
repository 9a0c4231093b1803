import { keyframes, style } from '@vanilla-extract/css';
import { duration, layer, liftedShadow, space } from '#ui/theme/scales.ts';
import { bandColours, colour } from '#ui/theme/tokens.css.ts';
import { panel, stack } from '#ui/theme/utilities.css.ts';

const grow = keyframes({ from: { transform: 'scaleX(0.05)' } });

export const progress = style([
  bandColours,
  {
    position: 'fixed',
    insetBlockStart: 0,
    insetInline: 0,
    zIndex: layer.skipLink,
    borderBlockStart: `3px solid ${colour.action.fill}`,
    animation: `${grow} ${duration(4000)} ease-out`,
  },
]);

export const failure = style([
  panel,
  stack,
  {
    position: 'fixed',
    insetBlockEnd: space.md,
    insetInline: space.md,
    zIndex: layer.dialog,
    inlineSize: 'auto',
    maxInlineSize: '30rem',
    // With large text it can be taller than the screen.
    maxBlockSize: `calc(100% - 2 * ${space.md})`,
    overflowY: 'auto',
    marginInline: 'auto',
    color: 'inherit',
    borderColor: colour.text.danger,
    boxShadow: liftedShadow,
  },
]);
