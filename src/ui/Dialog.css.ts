import { style, styleVariants } from '@vanilla-extract/css';
import { whenCramped } from './theme/conditions.ts';
import { capped, layer, liftedShadow, space } from './theme/scales.ts';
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
  centre: [content, { inlineSize: `min(30rem, 100% - ${capped(2)})`, margin: 'auto' }],
  side: [
    content,
    {
      inlineSize: `min(24rem, 100% - ${capped(2.75)})`,
      justifySelf: 'end',
      borderRadius: 0,
      background: colour.surface.page,
      ...whenCramped({ inlineSize: '100%' }),
    },
  ],
});

export const top = style({
  display: 'flex',
  alignItems: 'flex-start',
  justifyContent: 'space-between',
  gap: space.md,
});

export const words = style([tightStack, { alignSelf: 'center' }]);
