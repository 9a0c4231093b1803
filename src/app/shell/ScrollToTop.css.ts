import { style } from '@vanilla-extract/css';
import '#ui/Button.css.ts';
import { layer, liftedShadow, space } from '#ui/theme/scales.ts';
import { colour, pageColours } from '#ui/theme/tokens.css.ts';

export const button = style([
  pageColours,
  {
    position: 'fixed',
    insetBlockEnd: space.md,
    insetInlineEnd: space.md,
    zIndex: layer.header,
    background: colour.surface.raised,
    color: colour.text.heading,
    boxShadow: liftedShadow,
    // It floats over light and dark alike, so its focus ring carries its own contrast.
    ':focus-visible': { boxShadow: `0 0 0 8px ${colour.surface.raised}` },
    selectors: { '&[hidden]': { display: 'none' } },
  },
]);
