import { globalStyle, style } from '@vanilla-extract/css';
import { media, onPhone, outOfSight, whenCramped } from '#ui/theme/conditions.ts';
import { fontSize, hairline, negative, radius, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';

// On a phone each row is a small block under its course's name, so nothing scrolls sideways.

export const table = style({
  inlineSize: '100%',
  borderCollapse: 'collapse',
  fontSize: fontSize.small,
  lineHeight: 1.3,
  '@media': { [media.medium]: { wordBreak: 'normal', overflowWrap: 'break-word' } },
});

globalStyle(`${table} :is(th, td)`, {
  padding: `${space.xs} clamp(${space.xs}, 3vw - 1.1rem, ${space.md})`,
  textAlign: 'start',
  ...onPhone({ padding: 0 }),
});
globalStyle(`${table} thead`, onPhone(outOfSight));
globalStyle(`${table} thead th`, {
  paddingBlock: space.md,
  background: colour.surface.tint,
  color: colour.text.heading,
});
globalStyle(`${table} tbody tr`, {
  borderBlockEnd: hairline,
  ...onPhone({
    display: 'grid',
    gridTemplateColumns: 'repeat(4, minmax(0, 1fr))',
    alignItems: 'baseline',
    gap: `${space.xs} ${space.sm}`,
    paddingBlockEnd: '0.75rem',
  }),
});
globalStyle(
  `${table} tbody th`,
  onPhone({ gridColumn: 'span 3', marginBlockEnd: negative(space.sm) }),
);
globalStyle(`${table} tbody th a`, onPhone({ paddingBlock: '0.75rem' }));

globalStyle(
  `${table} tbody tr > :is(th, td)`,
  whenCramped({ gridColumn: '1 / -1', justifyItems: 'start', flexWrap: 'wrap' }),
);

const half = style(onPhone({ display: 'grid', gridColumn: 'span 2' }));

export const cell = {
  duration: style(
    onPhone({
      display: 'grid',
      alignSelf: 'flex-start',
      marginBlockStart: space.sm,
      justifyItems: 'end',
    }),
  ),
  role: style(
    onPhone({ display: 'flex', alignItems: 'baseline', columnGap: space.sm, gridColumn: '1 / -1' }),
  ),
  weekdays: half,
  saturday: half,
  next: half,
  fee: half,
};

/** Repeats its column's heading, which a phone does not show. */
export const label = style({
  display: 'none',
  flex: 'none',
  color: colour.text.muted,
  fontSize: '0.8125rem',
  ...onPhone({ display: 'block' }),
});

export const shared = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: `${space.md} 4rem`,
  padding: space.md,
  borderRadius: radius.card,
  background: colour.surface.tint,
});
