import { globalStyle, style } from '@vanilla-extract/css';
import { fontSize, hairline, radius, size, space } from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';
import { stack } from './theme/utilities.css.ts';

export const markdown = style([stack, { maxInlineSize: size.measure }]);

function within(selector: string, rule: Parameters<typeof globalStyle>[1]): void {
  globalStyle(`${markdown} ${selector}`, rule);
}

within('> * + :is(h2, h3)', { marginBlockStart: space.lg });
within('li > * + *', { marginBlockStart: space.sm });
within(':is(h5, h6)', { margin: 0, font: 'inherit', fontWeight: 700 });
within('blockquote', {
  paddingInlineStart: space.lg,
  borderInlineStart: `0.25rem solid ${colour.action.fill}`,
  fontSize: fontSize.lead,
});
within('img', { blockSize: 'auto', borderRadius: radius.card });
within(':is(code, table)', { fontSize: fontSize.small });
within('hr', { inlineSize: '100%', border: 0, borderBlockStart: hairline });
within('pre', { margin: 0, padding: space.md, inlineSize: 'max-content' });
// Whole words, so that a wide table scrolls in place of breaking them.
within('table', { inlineSize: '100%', borderSpacing: 0, wordBreak: 'normal' });
within(':is(th, td)', { padding: `${space.sm} ${space.md}`, textAlign: 'start' });
within('thead', { background: colour.surface.tint });
within('tbody td', { borderBlockStart: hairline });
within('[data-align="center"]', { textAlign: 'center' });
within('[data-align="right"]', { textAlign: 'end' });
