import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { media, whenCramped } from '#ui/theme/conditions.ts';
import { fontSize, hairline, layer, liftedShadow, radius, size, space } from '#ui/theme/scales.ts';
import { bandColours, colour } from '#ui/theme/tokens.css.ts';
import { panel, plainList, row, stack, tightStack } from '#ui/theme/utilities.css.ts';

export const screen = style([stack, { gap: space.lg }]);
export const narrow = style([screen, { maxInlineSize: size.page, marginInline: 'auto' }]);

export const title = style({
  inlineSize: 'fit-content',
  fontSize: fontSize.h2,
  ...whenCramped({ fontSize: fontSize.h3 }),
});

export const compact = style({
  padding: `${space.xs} ${space.snug}`,
  fontSize: fontSize.small,
  selectors: { '&&': { borderWidth: 1 } },
});

export const action = style({
  selectors: { '&[aria-disabled=true]': { borderStyle: 'dashed', cursor: 'not-allowed' } },
});

export const actions = style([row, { gap: space.sm }]);

export const bar = style([
  row,
  bandColours,
  {
    zIndex: layer.bar,
    padding: space.snug,
    border: `1px solid ${colour.border.control}`,
    borderRadius: radius.card,
    background: colour.surface.page,
    boxShadow: liftedShadow,
    // Where there is little room, it would cover the fields.
    '@media': {
      '(min-width: 19em) and (min-height: 32em)': { position: 'sticky', insetBlockEnd: space.sm },
    },
  },
]);

export const barText = style({
  flex: '1 1 9rem',
  ':empty': { display: 'none' },
  fontSize: fontSize.small,
  fontWeight: 600,
  lineHeight: 1.3,
});

const message = style([
  tightStack,
  {
    gap: space.xs,
    padding: `${space.sm} ${space.snug}`,
    borderInlineStart: '5px solid',
    borderRadius: radius.control,
    background: colour.surface.tint,
    fontSize: fontSize.small,
    lineHeight: 1.45,
  },
]);

export const problem = styleVariants({
  error: [message, { borderColor: colour.text.danger }],
  warning: [message, { borderColor: colour.border.control }],
});

export const severity = styleVariants({ error: { color: colour.text.danger }, warning: {} });

export const problems = style([plainList, tightStack]);

export const alert = style([panel, stack, { border: `2px solid ${colour.text.danger}` }]);

export const lines = style({ whiteSpace: 'pre-wrap' });

export const printed = style([
  lines,
  {
    margin: 0,
    padding: space.md,
    borderRadius: radius.control,
    background: colour.surface.tint,
    fontSize: fontSize.small,
  },
]);

export const card = style([panel, stack]);

export const rows = style([panel, plainList, { paddingBlock: space.xs }]);

export const entry = style([
  row,
  {
    justifyContent: 'space-between',
    paddingBlock: space.snug,
    selectors: { '& + &': { borderBlockStart: hairline } },
  },
]);

export const entryText = style([tightStack, { flex: '1 1 14rem', gap: 0 }]);

export const entryLink = style({ paddingBlock: space.xs, fontWeight: 600, justifySelf: 'start' });

export const halves = style([
  stack,
  { '@media': { [media.medium]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } } },
]);

export const split = style([
  screen,
  {
    '@media': {
      [media.large]: {
        gridTemplateColumns: 'minmax(0, 9fr) minmax(0, 11fr)',
        gap: space.xl,
        alignItems: 'start',
      },
    },
  },
]);

export const changed = style({});
globalStyle(`${changed} ins`, { fontWeight: 700 });
