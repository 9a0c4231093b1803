import { style } from '@vanilla-extract/css';
import { fontSize, hairline, radius, space } from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';
import { muted, needsScripts, panel } from './theme/utilities.css.ts';

export const accordion = style([panel, { padding: 0, breakInside: 'auto' }]);

export const item = style({
  breakInside: 'avoid',
  selectors: { '& + &': { borderBlockStart: hairline } },
});

export const trigger = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space.md,
  inlineSize: '100%',
  padding: `1.125rem ${space.card}`,
  borderRadius: radius.card,
  fontSize: fontSize.body,
  lineHeight: 1.4,
  textAlign: 'start',
  textWrap: 'wrap',
  ':hover': { color: colour.text.link },
  ':focus': { outlineOffset: '-3px' },
});

export const sign = style([needsScripts, { color: colour.text.link }]);

export const answer = style([muted, { padding: `0 ${space.card} ${space.lg}` }]);
