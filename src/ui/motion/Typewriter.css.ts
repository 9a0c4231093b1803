import { style } from '@vanilla-extract/css';
import { outOfSight, when } from '../theme/conditions.ts';
import { fontSize, space } from '../theme/scales.ts';
import { colour } from '../theme/tokens.css.ts';
import { needsScripts, plainList } from '../theme/utilities.css.ts';

export const typewriter = style({ display: 'flex', alignItems: 'center', gap: space.md });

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
  { '@media': { screen: { selectors: { [when.scripts]: outOfSight } } } },
]);

export const typedLine = style([needsScripts, { gridArea: '1 / 1', alignSelf: 'start' }]);

/** Every line lies unseen in the one cell, which is therefore as tall as the longest. */
export const spacer = style([typedLine, { visibility: 'hidden' }]);

export const typed = style({ borderInlineEnd: '2px solid', marginInlineEnd: '-2px' });
export const untyped = style({ visibility: 'hidden' });
