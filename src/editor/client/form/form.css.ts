import { globalStyle, style } from '@vanilla-extract/css';
import { fontFamily, fontSize, hairline, radius, size, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { plainList, row, stack, tightStack } from '#ui/theme/utilities.css.ts';

export const fields = style([stack, { gap: `${space.lg} ${space.md}` }]);

/** Dates and times stand side by side where there is room. */
export const mixedFields = style([
  fields,
  { gridTemplateColumns: 'repeat(auto-fit, minmax(max(min(100%, 10rem), 40%), 1fr))' },
]);
globalStyle(`${mixedFields} > :not(:has(> :is([type=date], [type=time])))`, {
  gridColumn: '1 / -1',
});

export const group = style([
  stack,
  {
    paddingInlineStart: space.snug,
    borderInlineStart: `3px solid ${colour.border.subtle}`,
  },
]);

export const legend = style({
  // A floated legend is laid out as any other child is.
  float: 'left',
  padding: 0,
  color: colour.text.heading,
  fontFamily: fontFamily.heading,
  fontSize: fontSize.lead,
  fontWeight: 700,
  lineHeight: 1.3,
});

export const entries = style([plainList, tightStack, { gap: space.snug }]);

export const entry = style([
  row,
  { justifyContent: 'flex-end', alignItems: 'flex-end', gap: space.sm },
]);

export const boxedEntry = style([
  entry,
  {
    alignItems: 'flex-start',
    padding: space.sm,
    border: hairline,
    borderRadius: radius.card,
    background: colour.surface.raised,
  },
]);

export const grows = style({
  flex: '1 1 12rem',
  minInlineSize: 0,
  selectors: { '&[open]': { flexBasis: '100%' } },
});

export const summary = style({
  minBlockSize: size.target,
  padding: space.sm,
  borderRadius: radius.control,
  color: colour.text.heading,
  fontWeight: 600,
});

export const opened = style({ padding: space.sm });

export const flagged = style({ color: colour.text.danger });

export const beside = style([row, { flexWrap: 'nowrap', gap: space.sm }]);

export const swatch = style({
  flex: 'none',
  inlineSize: size.target,
  blockSize: size.target,
  padding: 2,
  border: `1px solid ${colour.border.control}`,
  borderRadius: radius.control,
  background: 'none',
});

export const thumbnail = style({
  maxBlockSize: '9rem',
  justifySelf: 'start',
  padding: space.xs,
  borderRadius: radius.control,
  // A mid grey shows both a dark logo and its light variant.
  background: '#8f93b8',
});

export const icons = style([
  plainList,
  {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 9rem), 1fr))',
    gap: space.xs,
  },
]);

export const iconChoice = style({
  inlineSize: '100%',
  blockSize: '100%',
  selectors: { '&&': { justifyContent: 'flex-start', textAlign: 'start' } },
});

export const fills = style({ flex: '1 1 100%', minInlineSize: 0 });

export const adding = style([row, { alignItems: 'flex-end' }]);

export const media = style([tightStack, { gap: space.snug }]);
// The upload belongs to the field above it, and must not look like another.
globalStyle(`${media} > * + * label`, {
  color: colour.text.body,
  fontSize: fontSize.small,
  fontWeight: 400,
});
globalStyle(`${fills} > ${group}`, { padding: space.xs, border: 0 });
