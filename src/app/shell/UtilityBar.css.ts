import { style } from '@vanilla-extract/css';
import { layer, space } from '#ui/theme/scales.ts';
import { bandColours, colour } from '#ui/theme/tokens.css.ts';
import { container, needsScripts, screenOnly } from '#ui/theme/utilities.css.ts';

export const bar = style([
  bandColours,
  screenOnly,
  {
    position: 'relative',
    zIndex: layer.bar,
    background: colour.surface.raised,
    fontSize: '0.875rem',
  },
]);

export const controls = style([container, { display: 'flex', flexWrap: 'wrap' }]);

export const switches = style([
  needsScripts,
  { display: 'flex', flexWrap: 'wrap', marginInline: `auto -${space.sm}` },
]);

export const note = style([
  container,
  { paddingBlockEnd: space.sm, color: colour.text.muted, lineHeight: 1.4 },
]);
