import { globalStyle, style } from '@vanilla-extract/css';
import { choice } from '#ui/Button.css.ts';
import { onPhone } from '#ui/theme/conditions.ts';
import { fontSize, hairline, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { container, screenOnly } from '#ui/theme/utilities.css.ts';

export const parts = style([screenOnly, { paddingBlock: space.md, borderBlockEnd: hairline }]);

export const links = style([
  container,
  { display: 'flex', flexWrap: 'wrap', gap: space.sm, listStyleType: '""' },
]);
globalStyle(`${links} > li`, onPhone({ display: 'grid', flexGrow: 1 }));

export const link = style([
  choice,
  {
    justifySelf: 'stretch',
    paddingInline: space.snug,
    color: colour.text.heading,
    fontSize: fontSize.small,
  },
]);
