import { globalStyle } from '@vanilla-extract/css';
import { documentIds } from '#schema/page-data.ts';
import { media, whenCramped } from './conditions.ts';
import { focusRing, fontFamily, fontSize, headingFace, size } from './scales.ts';
import { colour } from './tokens.css.ts';

globalStyle('*, ::before, ::after', { boxSizing: 'border-box' });

globalStyle('html', {
  WebkitTextSizeAdjust: '100%',
  // Keeps a focused control clear of the sticky header and the scroll-to-top button.
  scrollPaddingBlock: `calc(${size.header} + 1.5rem) 5rem`,
  '@media': { [media.short]: { scrollPaddingBlock: '0.5rem 4rem' }, print: { fontSize: '80%' } },
});

// A font that nothing names is not downloaded.
globalStyle('[data-light]', { vars: { [headingFace]: 'system-ui' } });

globalStyle('body', {
  margin: 0,
  background: colour.surface.page,
  color: colour.text.body,
  fontFamily: fontFamily.body,
  fontSize: fontSize.body,
  lineHeight: 1.6,
  // The same as `overflow-wrap: anywhere`, which Safari lacks before 15.4.
  wordBreak: 'break-word',
});

// No `:where()` on what makes a page readable, since an older browser would drop the rule.
globalStyle('h1, h2, h3, h4, p, ul, ol, dl, dd, figure, blockquote', { margin: 0 });

globalStyle('h1, h2, h3, h4', {
  color: colour.text.heading,
  fontFamily: fontFamily.heading,
  fontWeight: 700,
  lineHeight: 1.18,
  textWrap: 'balance',
  breakAfter: 'avoid',
});
globalStyle('h1', {
  fontSize: fontSize.h1,
  lineHeight: 1.1,
  letterSpacing: '-0.02em',
  // Still the largest text, and a word of thirteen letters fits.
  ...whenCramped({ fontSize: 'calc(0.75rem + 6.25vw)' }),
});
globalStyle('h2', { fontSize: fontSize.h2, letterSpacing: '-0.015em' });
globalStyle('h3', { fontSize: fontSize.h3, lineHeight: 1.3 });
globalStyle('h4', { fontSize: fontSize.body });

globalStyle('a', { color: colour.text.link, textUnderlineOffset: '0.2em' });
globalStyle(':where(a:hover)', { textDecorationThickness: '0.14em' });
globalStyle('button, input, textarea', { font: 'inherit', color: 'inherit' });
globalStyle('button, summary', { cursor: 'pointer' });
globalStyle('button', { padding: 0, border: 0, background: 'none' });
globalStyle('img, video, iframe', { display: 'block', maxWidth: '100%' });
globalStyle('fieldset', { minInlineSize: 0, margin: 0, padding: 0, border: 0 });
globalStyle('address', { fontStyle: 'normal' });

// Safari before 15.4 drops the second rule, and shows the ring on any focus.
globalStyle(':focus', { outline: focusRing, outlineOffset: '2px' });
globalStyle(':focus:not(:focus-visible)', { outlineStyle: 'none' });
globalStyle(':is(h1, h2, nav):focus', { borderRadius: 2, outlineOffset: '6px' });
// These can reach the edges of the window, which would cut an outer ring.
globalStyle(':is(main, section, [role="dialog"]):focus', { outlineOffset: '-3px' });

// An open dialog sets both of these on the body, and every element would inherit the change: on a
// slow phone, 200 ms of restyling. The overlay keeps the pointer from the page anyway.
// They stand here since, arriving with the dialog's code, they would restyle the page themselves.
globalStyle(`#${documentIds.root}`, { pointerEvents: 'auto' });
globalStyle(':where(body)', { vars: { '--removed-body-scroll-bar-size': '0px' } });

// A long word of a large heading must break, and a hyphen shows that it goes on.
globalStyle('h1, h2', whenCramped({ hyphens: 'auto' }));
