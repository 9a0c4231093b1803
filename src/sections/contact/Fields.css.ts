import { style } from '@vanilla-extract/css';
import { capped, fontSize, radius, size, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { tightStack } from '#ui/theme/utilities.css.ts';

export const field = style([tightStack, { gap: '0.375rem' }]);
export const wideField = style([field, { gridColumn: '1 / -1' }]);

export const label = style({ color: colour.text.heading, fontWeight: 600, lineHeight: 1.3 });

export const control = style({
  inlineSize: '100%',
  minBlockSize: size.target,
  margin: 0,
  padding: `0.625rem ${capped(0.875)}`,
  border: `1px solid ${colour.border.control}`,
  borderRadius: radius.control,
  background: colour.surface.page,
  // A browser brings only the field into view, and its label should come too.
  scrollMarginBlock: '2.5rem',
  '::placeholder': { color: colour.text.muted, fontStyle: 'italic', opacity: 1 },
  selectors: {
    'textarea&': { minBlockSize: '10rem', resize: 'vertical' },
    // A visitor may write in a language that runs the other way from the page.
    '&:not([type="tel"], [type="email"], :placeholder-shown)': { unicodeBidi: 'plaintext' },
    // Arabic has no italics, and a browser would only slant it.
    '&:lang(ar)::placeholder': { fontStyle: 'normal' },
    '[dir="rtl"] input&': { textAlign: 'right' },
    '&[aria-invalid="true"]': { borderColor: colour.text.danger, borderInlineStartWidth: 5 },
  },
});

export const error = style({
  display: 'flex',
  gap: space.sm,
  color: colour.text.danger,
  fontSize: fontSize.small,
  fontWeight: 600,
  lineHeight: 1.4,
});

export const errorIcon = style({ marginBlockStart: '0.1em' });
