import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { dropdownWidthRem } from '#schema/constants.ts';
import { media } from '#ui/theme/conditions.ts';
import { size, space } from '#ui/theme/scales.ts';
import { needsScripts } from '#ui/theme/utilities.css.ts';
import { currentMark, floating, mainItem } from './menu.css.ts';

const entry = style({ display: 'flex', alignItems: 'center' });

// The widest panel hangs from the whole menu; the others, from their own button.
export const item = styleVariants({
  services: [entry],
  about: [entry, { position: 'relative' }],
  more: [entry, { position: 'relative' }],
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
globalStyle(`${entry}:has(> ${arrowButton}) > a`, { paddingInlineEnd: space.xs });
globalStyle(`${entry}:has(> ${arrowButton}[aria-current]) > a`, currentMark);

export const panel = styleVariants(dropdownWidthRem, (width, name) => [
  floating,
  {
    zIndex: 1,
    insetInlineStart: name === 'services' ? 0 : `calc(50% - ${width / 2}rem)`,
    display: 'grid',
    gridAutoFlow: 'column',
    gridAutoColumns: 'minmax(0, 1fr)',
    gap: space.sm,
    inlineSize: `${width}rem`,
    minBlockSize: size.target,
    padding: '0.75rem',
  },
]);
