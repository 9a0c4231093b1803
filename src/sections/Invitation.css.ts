import { style } from '@vanilla-extract/css';
import { media } from '#ui/theme/conditions.ts';
import { adireStrip, hairline, radius, space } from '#ui/theme/scales.ts';
import { bandColours, colour } from '#ui/theme/tokens.css.ts';
import { stack } from '#ui/theme/utilities.css.ts';

export const banner = style([
  bandColours,
  stack,
  {
    position: 'relative',
    alignItems: 'center',
    gap: space.lg,
    padding: `${space.xl} clamp(1.25rem, 4vw, 3.5rem) calc(${space.xl} + 1.5rem)`,
    border: hairline,
    borderRadius: radius.card,
    background: colour.surface.page,
    breakInside: 'avoid',
    '@media': {
      [media.cramped]: { paddingInline: space.card },
      [media.large]: { gridTemplateColumns: 'minmax(0, 1fr) fit-content(45%)' },
    },
  },
]);

// An element of its own: axe cannot measure the contrast of text whose box has a pseudo-element.
export const hem = style({
  position: 'absolute',
  inset: `auto 0 ${space.sm}`,
  blockSize: '1.5rem',
  background: colour.border.subtle,
  mask: `${adireStrip} center / auto 100% repeat-x`,
});
