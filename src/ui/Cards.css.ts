import { styleVariants } from '@vanilla-extract/css';
import { space } from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';
import { panel, stack } from './theme/utilities.css.ts';

export const look = styleVariants({
  boxed: [panel, stack],
  ruled: [stack, { paddingBlock: space.lg, borderBlockStart: `2px solid ${colour.text.heading}` }],
  inline: { display: 'flex', alignItems: 'start', gap: space.md, paddingBlock: space.sm },
});
