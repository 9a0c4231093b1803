import { createVar, fallbackVar, style, styleVariants } from '@vanilla-extract/css';
import { media, whenCramped } from './theme/conditions.ts';
import { capped, quick, radius, size, space, translucent } from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';
import { screenOnly } from './theme/utilities.css.ts';

const control = style({
  position: 'relative',
  display: 'inline-flex',
  alignItems: 'center',
  justifySelf: 'start',
  gap: space.sm,
  minBlockSize: size.target,
  fontWeight: 600,
  lineHeight: 1.25,
});

const boxed = style([
  control,
  screenOnly,
  {
    justifyContent: 'center',
    minInlineSize: size.target,
    border: '2px solid transparent',
    borderRadius: radius.control,
    textAlign: 'center',
    textDecoration: 'none',
    transition: `box-shadow ${quick}`,
    selectors: {
      '&:hover:not(:disabled)': {
        boxShadow: `0 0 0 4px ${translucent(colour.rgb.accent, 35)}`,
      },
    },
  },
]);

const text = style([
  control,
  {
    color: colour.text.link,
    textAlign: 'start',
    textDecoration: 'none',
    ':hover': { textDecoration: 'underline' },
  },
]);

/** A card with no padding sets this, to keep the frame of its link clear of its words. */
export const cardInset = createVar();

const padded = {
  padding: `${capped(0.7)} ${capped(1.35)}`,
  ...whenCramped({ flexWrap: 'wrap', paddingInline: space.snug }),
};

export const look = styleVariants({
  primary: [
    boxed,
    {
      ...padded,
      background: colour.action.fill,
      color: colour.action.text,
      ':disabled': {
        borderColor: colour.border.control,
        borderStyle: 'dashed',
        background: 'none',
        color: colour.text.muted,
        cursor: 'not-allowed',
      },
    },
  ],
  secondary: [boxed, { ...padded, borderColor: colour.border.control, color: colour.text.heading }],
  text: [text],
  /** A text link that a tap anywhere on its card follows. */
  card: [
    text,
    {
      position: 'static',
      '::after': {
        content: '""',
        position: 'absolute',
        inset: fallbackVar(cardInset, '0'),
        borderRadius: radius.card,
      },
      selectors: { '&:is(:hover, :focus-visible)::after': { border: '2px solid' } },
    },
  ],
  icon: [
    boxed,
    {
      flex: 'none',
      // The icon stays inside its circle.
      fontSize: 'min(1em, 7vw)',
      borderWidth: 1,
      borderColor: colour.border.control,
      borderRadius: radius.round,
      color: colour.text.heading,
    },
  ],
});

/** One of several choices, such as a tab or a filter. The chosen one is filled and underlined. */
export const choice = style([
  boxed,
  {
    padding: `${space.sm} ${capped(1.25)}`,
    borderWidth: 1,
    borderColor: colour.border.control,
    borderRadius: radius.round,
    selectors: {
      '&:is([aria-selected="true"], [aria-current])': {
        background: colour.text.heading,
        color: colour.surface.page,
        textDecoration: 'underline',
        textUnderlineOffset: '0.3em',
        '@media': { [media.forcedColours]: { borderWidth: 3, borderColor: 'Highlight' } },
      },
    },
  },
]);
