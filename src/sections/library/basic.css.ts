import { style } from '@vanilla-extract/css';
import { media } from '#ui/theme/conditions.ts';
import { bigText, fontFamily } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { looseStack } from '#ui/theme/utilities.css.ts';

export const besideFigure = style([
  looseStack,
  {
    alignItems: 'center',
    '@media': { [media.medium]: { gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 1fr)' } },
  },
]);

export const figure = style({
  color: colour.text.link,
  fontFamily: fontFamily.heading,
  fontSize: bigText(2.5, '2rem + 2.5vw', 4),
  fontWeight: 700,
  lineHeight: 1.3,
});

// Arabic spells the plus sign out, which needs the smaller size.
export const loneFigure = style([
  figure,
  {
    selectors: {
      '[dir="ltr"] > body &': { fontSize: bigText(4.5, '3rem + 7vw', 8.5), lineHeight: 1 },
    },
  },
]);
