import { style } from '@vanilla-extract/css';
import { whenCramped } from '#ui/theme/conditions.ts';
import { radius, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { plainList } from '#ui/theme/utilities.css.ts';

export const ways = style([
  plainList,
  {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 14rem), 1fr))',
    gap: space.md,
  },
]);

export const way = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: space.md,
  inlineSize: 'fit-content',
  borderRadius: radius.control,
  textDecoration: 'none',
  ...whenCramped({ flexWrap: 'wrap', rowGap: 0 }),
});

export const words = style({ display: 'grid', justifyItems: 'start', lineHeight: 1.35 });

export const detail = style({
  color: colour.text.heading,
  fontWeight: 600,
  textDecoration: 'underline',
  textDecorationColor: colour.text.link,
  selectors: { [`${way}:hover &`]: { color: colour.text.link } },
});
