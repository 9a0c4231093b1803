import { style } from '@vanilla-extract/css';
import { media } from '#ui/theme/conditions.ts';
import { radius, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { row } from '#ui/theme/utilities.css.ts';

export const preview = style({
  display: 'flex',
  flexDirection: 'column',
  gap: space.snug,
  // Beside a long form it stays in view, where the window is tall enough to hold it.
  '@media': {
    [`${media.large} and (min-height: 40em)`]: {
      position: 'sticky',
      insetBlockStart: space.md,
      maxBlockSize: `calc(100vh - 2 * ${space.md})`,
    },
  },
});

export const head = style([row, { justifyContent: 'space-between' }]);

export const hint = style({ flex: '1 1 12rem' });

export const remarks = style({
  flex: 'none',
  maxBlockSize: '40vh',
  padding: space.xs,
  overflowY: 'auto',
});

export const stage = style({
  position: 'relative',
  flex: '0 1 auto',
  blockSize: '85vh',
  minBlockSize: '12rem',
  overflow: 'clip',
  border: `1px solid ${colour.border.control}`,
  borderRadius: radius.control,
  background: colour.surface.tint,
  ':focus-within': { borderColor: colour.focus },
});

export const frame = style({
  position: 'absolute',
  insetBlockStart: 0,
  maxWidth: 'none',
  border: 0,
  background: colour.surface.page,
  transformOrigin: 'top left',
});
