import { style } from '@vanilla-extract/css';
import { onPhone, when } from '#ui/theme/conditions.ts';
import { capped, layer, quick, radius, space } from '#ui/theme/scales.ts';
import { bandColours, colour, inlineSign } from '#ui/theme/tokens.css.ts';
import { container, needsScripts, plainList, screenOnly } from '#ui/theme/utilities.css.ts';
import { floating, item } from './MenuLink.css.ts';

/** Wraps its words to two lines before it takes a row of its own. */
const yielding = style({ flex: '1 1 0', maxInlineSize: 'max-content', wordBreak: 'normal' });

/** The bar touches the top of the window, which would cut an outer focus ring. */
export const button = style([
  item,
  yielding,
  {
    position: 'relative',
    gap: '0.4rem',
    paddingInline: space.sm,
    ':focus': { outlineOffset: '-3px' },
    ...onPhone({ gap: space.xs, paddingInline: '0.3rem', fontSize: '0.8125rem', lineHeight: 1.2 }),
  },
]);

/** A phone needs the room for words. */
export const ornament = style(onPhone({ display: 'none' }));

/** Wrapped words stay beside their own track, and away from the one before. */
export const label = style({ textAlign: 'end' });

const on = '[aria-checked="true"] > &';

export const track = style({
  flex: 'none',
  inlineSize: capped(1.875),
  padding: 2,
  border: '1px solid',
  borderRadius: radius.round,
  color: colour.border.control,
  // A border, which forced colours keep, in place of a background, which they drop.
  '::before': {
    content: '""',
    display: 'block',
    inlineSize: 0,
    border: `${capped(0.375)} solid`,
    borderRadius: radius.round,
    transition: `transform ${quick}`,
  },
  selectors: {
    [on]: {
      borderColor: colour.action.fill,
      background: colour.action.fill,
      color: colour.action.text,
    },
    [`${on}::before`]: { transform: `translateX(calc(${space.snug} * ${inlineSign}))` },
  },
});

export const switcher = style([yielding, { position: 'relative', marginInlineEnd: 'auto' }]);

export const summary = style([
  button,
  { selectors: { '&::-webkit-details-marker': { display: 'none' } } },
]);

export const list = style([
  plainList,
  floating,
  { inlineSize: 'max-content', minInlineSize: '100%', maxInlineSize: capped(16) },
]);

export const bar = style([
  bandColours,
  screenOnly,
  {
    position: 'relative',
    zIndex: layer.bar,
    background: colour.surface.raised,
    fontSize: '0.875rem',
  },
]);

export const controls = style([
  container,
  {
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'flex-end',
    paddingInline: `calc(${space.gutter} - ${space.sm})`,
  },
]);

export const switches = style([needsScripts, { display: 'contents' }]);

export const note = style([
  container,
  { paddingBlockEnd: space.sm, color: colour.text.muted, lineHeight: 1.4 },
]);

export const lightNote = style([
  note,
  { display: 'none', selectors: { [when.light]: { display: 'block' } } },
]);

export const offer = style({ color: colour.text.link, textDecoration: 'underline' });
