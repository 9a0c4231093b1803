import { globalStyle, style } from '@vanilla-extract/css';
import { onPhone, whenCramped } from '#ui/theme/conditions.ts';
import { fontSize, hairline, negative, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { stack } from '#ui/theme/utilities.css.ts';

/** A phone's first screen goes to the facts and Apply. Nothing in here takes focus. */
export const summary = style([stack, onPhone({ order: 1 })]);

export const facts = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: `0.75rem ${space.md}`,
  maxInlineSize: '34rem',
  lineHeight: 1.3,
  ...onPhone({ marginBlock: negative(space.sm), fontSize: fontSize.small }),
});

globalStyle(facts, whenCramped({ gridTemplateColumns: 'minmax(0, 1fr)' }));

export const fact = style({ paddingBlockStart: space.sm, borderBlockStart: hairline });
/** It lies above a link's target, where checkers can measure its contrast, and lets a tap through. */
export const name = style({
  position: 'relative',
  color: colour.text.muted,
  fontSize: '0.875rem',
  pointerEvents: 'none',
});
export const value = style({ color: colour.text.heading, fontWeight: 700 });

// The link keeps its full target, and takes no more room than a date would.
globalStyle(`${value} a`, {
  display: 'flex',
  marginBlock: '-0.75rem',
  paddingBlock: '0.75rem',
  textDecoration: 'underline',
});
globalStyle(`${value} svg`, onPhone({ display: 'none' }));
