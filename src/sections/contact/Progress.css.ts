import { keyframes, style } from '@vanilla-extract/css';
import { veilPercent } from '#schema/palette.ts';
import { media } from '#ui/theme/conditions.ts';
import { duration, liftedShadow, radius, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';

export const overlay = style({
  position: 'absolute',
  inset: `-${space.sm}`,
  display: 'grid',
  placeItems: 'end center',
  paddingBlockEnd: '3.5rem',
  background: `color-mix(in srgb, ${colour.surface.raised} ${veilPercent}%, transparent)`,
});

const turn = keyframes({ to: { transform: 'rotate(1turn)' } });

export const spinner = style({
  // On a phone the form is taller than the screen.
  position: 'sticky',
  insetBlockEnd: '5rem',
  display: 'flex',
  alignItems: 'center',
  gap: '0.75rem',
  maxInlineSize: '85%',
  padding: `0.75rem ${space.md}`,
  border: `1px solid ${colour.border.control}`,
  borderRadius: radius.card,
  background: colour.surface.raised,
  boxShadow: liftedShadow,
  color: colour.text.heading,
  fontWeight: 600,
  lineHeight: 1.3,
  '::before': {
    content: '""',
    flex: 'none',
    inlineSize: '1.75rem',
    blockSize: '1.75rem',
    border: `3px solid ${colour.border.subtle}`,
    borderBlockStartColor: colour.action.fill,
    borderRadius: '50%',
    animation: `${turn} ${duration(900)} linear infinite`,
  },
  '@media': { [media.forcedColours]: { '::before': { borderBlockStartColor: 'Canvas' } } },
});
