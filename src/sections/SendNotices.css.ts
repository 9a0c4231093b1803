import { style } from '@vanilla-extract/css';
import { media } from '#ui/theme/conditions.ts';
import { layer, liftedShadow, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { panel, screenOnly, tightStack } from '#ui/theme/utilities.css.ts';

// Sticky, and last on the page, so that it never covers the end of the footer.
export const notices = style([
  screenOnly,
  tightStack,
  {
    position: 'sticky',
    insetBlockEnd: 0,
    zIndex: layer.bar,
    justifyItems: 'center',
    padding: space.sm,
    // Clear of the button that scrolls to the top.
    paddingBlockEnd: '4.5rem',
    pointerEvents: 'none',
    // At high zoom it would cover much of the window.
    '@media': { [media.short]: { position: 'static' } },
  },
]);

export const notice = style([
  panel,
  tightStack,
  {
    maxInlineSize: '34rem',
    padding: space.md,
    borderColor: colour.text.link,
    boxShadow: liftedShadow,
    pointerEvents: 'auto',
  },
]);

/** On the root, keeps a focused control clear of the notices. */
export const room = style({
  '@media': { [`not all and ${media.short}`]: { scrollPaddingBlockEnd: '20rem' } },
});
