import { style } from '@vanilla-extract/css';
import { look } from '#ui/Button.css.ts';
import { media } from '#ui/theme/conditions.ts';
import { layer, liftedShadow, quick, size, space } from '#ui/theme/scales.ts';
import { bandColours, colour } from '#ui/theme/tokens.css.ts';
import { container, screenOnly } from '#ui/theme/utilities.css.ts';

export const skipLink = style([
  bandColours,
  look.primary,
  screenOnly,
  {
    position: 'absolute',
    insetBlockStart: space.sm,
    insetInlineStart: space.sm,
    zIndex: layer.skipLink,
    selectors: { '&:not(:focus)': { transform: 'translateY(-200%)' } },
  },
]);

export const header = style([
  bandColours,
  {
    position: 'sticky',
    insetBlockStart: 0,
    zIndex: layer.header,
    // The hero's colour, so that it looks transparent at the top of a page.
    background: colour.surface.page,
    transition: `background-color ${quick}`,
    selectors: {
      '&[data-scrolled="true"]': { background: colour.surface.raised, boxShadow: liftedShadow },
    },
    '@media': {
      // At high zoom it would cover much of the window.
      [`print, ${media.short}`]: { position: 'relative' },
      [media.forcedColours]: { borderBlockEnd: '1px solid' },
    },
  },
]);

export const row = style([
  container,
  {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: space.md,
    minBlockSize: size.header,
  },
]);

export const actions = style([
  screenOnly,
  { display: 'flex', flex: 'none', alignItems: 'center', gap: space.snug },
]);

export const contact = style({
  '@media': { [`not all and ${media.medium}`]: { display: 'none' } },
});

export const hamburger = style({ '@media': { [media.large]: { display: 'none' } } });
