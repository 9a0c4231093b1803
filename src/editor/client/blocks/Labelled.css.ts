import { style } from '@vanilla-extract/css';
import { control as siteControl } from '#sections/contact/Fields.css.ts';
import { fontSize, radius, size, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';

export { field, label } from '#sections/contact/Fields.css.ts';

export const control = style([
  siteControl,
  {
    background: colour.surface.raised,
    selectors: {
      // A translation runs its language's way, even if it starts with a placeholder.
      'textarea&&&[dir]': { unicodeBidi: 'isolate' },
      'textarea&&': {
        display: 'block',
        minBlockSize: size.target,
        maxBlockSize: '60vh',
        fieldSizing: 'content',
      },
    },
  },
]);

export const tall = style({ selectors: { 'textarea&&&': { minBlockSize: '7rem' } } });

export const aside = style({ color: colour.text.muted, fontWeight: 400 });

export const tick = style({
  display: 'flex',
  alignItems: 'center',
  gap: space.snug,
  minBlockSize: '2rem',
});

export const box = style({ flex: 'none', inlineSize: 24, blockSize: 24, margin: 0 });

export const file = style({
  maxInlineSize: '100%',
  justifySelf: 'start',
  // What the browser says beside the button is always "No file chosen".
  fontSize: 0,
  '::file-selector-button': {
    minBlockSize: size.target,
    margin: 0,
    paddingInline: space.snug,
    border: `1px solid ${colour.border.control}`,
    borderRadius: radius.control,
    background: 'none',
    color: colour.text.heading,
    fontSize: fontSize.small,
    fontWeight: 600,
    cursor: 'pointer',
  },
});
