import { globalStyle, style } from '@vanilla-extract/css';
import { outOfSight } from '#ui/theme/conditions.ts';
import { adireStrip, fontFamily, fontSize, radius, size, space } from '#ui/theme/scales.ts';
import { bandColours, colour } from '#ui/theme/tokens.css.ts';
import { plainList, row } from '#ui/theme/utilities.css.ts';

// Keeps a focused control clear of the bar that holds Save.
globalStyle('html:root', { scrollPaddingBlock: '3rem 11rem' });
globalStyle('select', { font: 'inherit', color: 'inherit' });
globalStyle('input, progress', { accentColor: colour.action.fill });

const width = style({ maxInlineSize: '110rem', marginInline: 'auto', paddingInline: space.gutter });

export const header = style([
  bandColours,
  {
    background: colour.surface.page,
    '::after': {
      content: '""',
      display: 'block',
      blockSize: 16,
      background: colour.action.fill,
      opacity: 0.45,
      mask: `${adireStrip} 0 0 / auto 12px repeat-x`,
    },
  },
]);

export const top = style([
  width,
  row,
  { justifyContent: 'space-between', paddingBlock: space.snug },
]);

export const name = style([
  row,
  {
    gap: space.sm,
    color: colour.text.heading,
    fontFamily: fontFamily.heading,
    fontSize: fontSize.h3,
    fontWeight: 700,
  },
]);

export const mark = style({ forcedColorAdjust: 'auto' });

export const menu = style([plainList, row, { gap: `0 ${space.xs}` }]);

export const menuLink = style([
  row,
  {
    gap: space.sm,
    minBlockSize: size.target,
    paddingInline: space.snug,
    borderRadius: radius.control,
    color: colour.text.heading,
    fontWeight: 600,
    textDecoration: 'none',
    ':hover': { textDecoration: 'underline' },
    selectors: {
      '&[aria-current]': {
        background: colour.surface.raised,
        color: colour.text.link,
        textDecoration: 'underline',
      },
    },
  },
]);

export const skip = style([
  menuLink,
  {
    inlineSize: 'fit-content',
    margin: space.sm,
    selectors: { '&:not(:focus)': { ...outOfSight, minBlockSize: 0, padding: 0 } },
  },
]);

export const main = style([
  width,
  {
    paddingBlock: `${space.lg} ${space.xl}`,
    selectors: { '&[data-loading=true]': { cursor: 'progress' } },
  },
]);
