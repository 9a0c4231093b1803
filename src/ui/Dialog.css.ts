import { style, styleVariants } from '@vanilla-extract/css';
import { layer, liftedShadow, space } from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';
import { panel, stack } from './theme/utilities.css.ts';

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
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space.md,
});
