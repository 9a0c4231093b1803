import { globalStyle, style } from '@vanilla-extract/css';
import { outOfSight, when } from './conditions.ts';
import { bigText, fontSize, hairline, radius, size, space } from './scales.ts';
import { colour } from './tokens.css.ts';

export const visuallyHidden = style(outOfSight);

/** Hidden words that follow visible ones. A flex box drops the space between them from a name. */
export const heardAfter = style([
  visuallyHidden,
  { '::before': { content: '" "', whiteSpace: 'pre' } },
]);

const gone = { display: 'none !important' };

export const screenOnly = style({ '@media': { print: gone } });
/** For a control that would be dead without scripts. */
export const needsScripts = style([screenOnly, { selectors: { [when.noScripts]: gone } }]);
export const withoutScripts = style({ selectors: { [when.scripts]: gone } });

export const container = style({
  maxInlineSize: `calc(${size.page} + 2 * ${space.gutter})`,
  marginInline: 'auto',
  // Not `paddingInline`, without which an older browser's text would touch the screen's edge.
  paddingLeft: space.gutter,
  paddingRight: space.gutter,
});

const column = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'flex-start',
};

export const stack = style({ ...column, gap: space.md });
export const tightStack = style({ ...column, gap: space.sm });
export const looseStack = style({ ...column, gap: space.xl });

// In a grid, Chromium prints a heading at the foot of one sheet and its text on the next.
globalStyle(`${stack}, ${looseStack}`, { '@media': { print: { display: 'block' } } });
globalStyle(`${stack} > * + *`, { '@media': { print: { marginBlockStart: space.sm } } });
globalStyle(`${looseStack} > * + *`, { '@media': { print: { marginBlockStart: space.lg } } });

export const readingColumn = style([
  looseStack,
  { maxInlineSize: size.measure, marginInline: 'auto' },
]);

export const row = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${space.sm} ${space.md}`,
});

/** Side by side, each keeps its own width. Once they wrap, they share the widest that fits. */
export const buttons = style([row, { inlineSize: 'fit-content' }]);
globalStyle(`${buttons} > *`, { flexGrow: 1 });

// An empty marker, since Safari stops announcing a list whose style is `none`.
export const plainList = style({ padding: 0, listStyleType: '""' });

export const lead = style({
  maxInlineSize: size.measure,
  color: colour.text.muted,
  fontSize: fontSize.lead,
  lineHeight: 1.5,
  textWrap: 'pretty',
});
export const muted = style({ color: colour.text.muted });
export const small = style({ color: colour.text.muted, fontSize: fontSize.small });
export const eyebrow = style({
  color: colour.text.link,
  fontSize: fontSize.small,
  fontWeight: 700,
});
export const majorHeading = style({ fontSize: bigText(1.375, '1.2rem + 0.8vw', 1.875) });
export const minorHeading = style({ fontSize: fontSize.h3, letterSpacing: 0 });

export const panel = style({
  padding: space.card,
  border: hairline,
  borderRadius: radius.card,
  background: colour.surface.raised,
  breakInside: 'avoid',
});
