import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { documentIds } from '#schema/page-data.ts';
import { layer, liftedShadow, space } from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';
import { panel, stack, tightStack } from './theme/utilities.css.ts';

export const overlay = style({
  position: 'fixed',
  inset: 0,
  zIndex: layer.dialog,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  background: '#0c0e1fb3',
});

const content = style([panel, stack, { position: 'relative', boxShadow: liftedShadow }]);

export const placement = styleVariants({
  centre: [content, { inlineSize: 'min(30rem, 100% - 2rem)', margin: 'auto' }],
  side: [
    content,
    {
      inlineSize: 'min(24rem, 100% - 2.75rem)',
      justifySelf: 'end',
      borderRadius: 0,
      background: colour.surface.page,
    },
  ],
});

export const top = style({
  display: 'flex',
  alignItems: 'start',
  justifyContent: 'space-between',
  gap: space.md,
});

export const words = style([tightStack, { alignSelf: 'center' }]);

// An open dialog sets both of these on the body, and every element would inherit the change: on a
// slow phone, 200 ms of restyling. The overlay keeps the pointer from the page anyway.
globalStyle(`#${documentIds.root}`, { pointerEvents: 'auto' });
globalStyle(':where(body)', { vars: { '--removed-body-scroll-bar-size': '0px' } });
