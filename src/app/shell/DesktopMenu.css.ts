import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { media } from '#ui/theme/conditions.ts';
import { dropdownWidthRem, size, space } from '#ui/theme/scales.ts';
import { needsScripts, plainList, withoutScripts } from '#ui/theme/utilities.css.ts';
import { currentMark, floating, mainItem } from './MenuLink.css.ts';

export const menu = style({
  display: 'none',
  fontSize: 'clamp(0.9375rem, 1.25vw, 1rem)',
  '@media': { [`screen and ${media.large}`]: { display: 'block' } },
});

export const list = style([
  plainList,
  { display: 'flex', flexWrap: 'wrap', alignItems: 'center', justifyContent: 'center' },
]);

export const standIn = style([mainItem, withoutScripts]);

const entry = style({ display: 'flex', alignItems: 'center' });

// The widest panel hangs from the whole menu; the others, from their own button.
export const item = styleVariants({
  wide: [entry],
  medium: [entry, { position: 'relative' }],
  narrow: [entry, { position: 'relative' }],
});

// Radix's focus proxy is focusable yet aria-hidden. The panel follows its button, so Tab needs none.
globalStyle(`${entry} > [aria-expanded="true"] + span[aria-hidden]`, { display: 'none' });

export const button = style([mainItem, needsScripts]);

export const arrowButton = style([
  button,
  {
    position: 'relative',
    justifyContent: 'center',
    inlineSize: '1.75rem',
    '@media': { [media.large]: { paddingInline: 0 } },
  },
]);

export const besideArrow = style([
  mainItem,
  { selectors: { 'a&': { paddingInlineEnd: space.xs } } },
]);
export const holdsCurrent = style(currentMark);

export const panel = styleVariants(dropdownWidthRem, (width, name) => [
  floating,
  {
    insetInlineStart: name === 'wide' ? 0 : `calc(50% - ${width / 2}rem)`,
    display: 'grid',
    gridAutoFlow: 'column',
    gridAutoColumns: 'minmax(0, 1fr)',
    gap: space.sm,
    inlineSize: `${width}rem`,
    minBlockSize: size.target,
    padding: space.snug,
  },
]);
