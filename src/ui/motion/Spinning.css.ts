import { keyframes, style } from '@vanilla-extract/css';

export const widget = style({
  display: 'flex',
  alignItems: 'flex-end',
  maxInlineSize: '26rem',
  marginInline: 'auto',
});

// The corners of a turning square would otherwise widen the page.
export const frame = style({ flex: 1, overflow: 'hidden', borderRadius: '50%' });

const turn = keyframes({ to: { transform: 'rotate(1turn)' } });

export const turning = style({
  animation: `${turn} 60s linear infinite paused`,
  selectors: { '&[data-moving="true"]': { animationPlayState: 'running' } },
});
