import { style } from '@vanilla-extract/css';
import { outOfSight, when, whenCramped } from '../theme/conditions.ts';
import { fontSize, space } from '../theme/scales.ts';
import { colour } from '../theme/tokens.css.ts';
import { needsScripts, plainList, tightStack } from '../theme/utilities.css.ts';

export const typewriter = style({
  display: 'flex',
  alignItems: 'center',
  gap: space.md,
  ...whenCramped({ flexWrap: 'wrap' }),
});

export const stage = style({
  position: 'relative',
  display: 'grid',
  alignItems: 'center',
  color: colour.text.link,
  fontSize: fontSize.lead,
  fontWeight: 600,
  lineHeight: 1.4,
});

export const stillLines = style([
  plainList,
  tightStack,
  { '@media': { screen: { selectors: { [when.scripts]: outOfSight } } } },
]);

export const typedLine = style([needsScripts, { gridArea: '1 / 1', alignSelf: 'flex-start' }]);

/** Every line lies unseen in the one cell, which is therefore as tall as the longest. */
export const spacer = style([typedLine, { visibility: 'hidden' }]);

export const typed = style({ borderInlineEnd: '2px solid', marginInlineEnd: '-2px' });
export const untyped = style({ visibility: 'hidden' });
