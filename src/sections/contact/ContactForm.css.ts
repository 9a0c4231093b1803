import { keyframes, style } from '@vanilla-extract/css';
import { media, when } from '#ui/theme/conditions.ts';
import { veilPercent } from '#ui/theme/palette.ts';
import {
  capped,
  duration,
  liftedShadow,
  negative,
  radius,
  space,
  translucent,
} from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { panel, row, small, stack, withoutScripts } from '#ui/theme/utilities.css.ts';

export const form = style([panel, stack, { gap: space.lg }]);

/** Two columns where the form itself has room for them, whatever the window's width. */
export const fields = style({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, max(15rem, 40%)), 1fr))',
  gap: `1.25rem ${space.lg}`,
});

export const overlay = style({
  position: 'absolute',
  inset: negative(space.sm),
  display: 'grid',
  placeItems: 'flex-end center',
  paddingBlockEnd: '3.5rem',
  background: translucent(colour.rgb.raised, veilPercent),
});

const turn = keyframes({ to: { transform: 'rotate(1turn)' } });

export const spinner = style({
  // On a phone the form is taller than the screen.
  position: 'sticky',
  insetBlockEnd: '5rem',
  display: 'flex',
  alignItems: 'center',
  gap: space.snug,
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
    inlineSize: capped(1.75),
    blockSize: capped(1.75),
    border: `3px solid ${colour.border.subtle}`,
    borderBlockStartColor: colour.action.fill,
    borderRadius: '50%',
    animation: `${turn} ${duration(900)} linear infinite`,
  },
  '@media': {
    [media.cramped]: { flexDirection: 'column' },
    [media.forcedColours]: { '::before': { borderBlockStartColor: 'Canvas' } },
  },
});

export const submitRow = style([row, { gap: `${space.md} ${space.lg}` }]);

export const submit = style({
  flex: `1 0 ${capped(9)}`,
  selectors: {
    '&[aria-disabled]': {
      border: `2px dashed ${colour.border.control}`,
      background: 'none',
      color: colour.text.muted,
      cursor: 'progress',
      '@media': { [media.forcedColours]: { color: 'GrayText' } },
    },
  },
});

// The two notes share one place, so that nothing moves when the scripts arrive.
export const notes = style([small, { display: 'grid', flex: '99 1 14rem', alignItems: 'center' }]);

const whileLoading = `${when.notHydrated}, ${when.scriptsOnNeed}`;

export const noScripts = style([
  withoutScripts,
  { selectors: { [when.scriptsOnNeed]: { display: 'none' } } },
]);

export const privacy = style({
  gridArea: '1 / 1',
  selectors: { [whileLoading]: { visibility: 'hidden' } },
});

export const loading = style({
  gridArea: '1 / 1',
  visibility: 'hidden',
  selectors: { [whileLoading]: { visibility: 'visible' } },
});
