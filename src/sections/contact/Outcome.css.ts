import { createVar, style } from '@vanilla-extract/css';
import { whenCramped } from '#ui/theme/conditions.ts';
import { hairline, radius, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { tightStack } from '#ui/theme/utilities.css.ts';

const ink = createVar();

const report = style([
  tightStack,
  {
    gap: space.snug,
    padding: space.md,
    border: `1px solid ${ink}`,
    borderInlineStartWidth: 5,
    borderRadius: radius.control,
    ...whenCramped({ padding: space.sm }),
  },
]);

export const trouble = style([report, { vars: { [ink]: colour.text.danger } }]);
export const news = style([report, { vars: { [ink]: colour.text.heading } }]);

export const lead = style({ borderRadius: space.xs, ':focus': { outlineOffset: '5px' } });

export const sentence = style({ ':first-child': { color: ink, fontWeight: 700 } });

export const kept = style([
  tightStack,
  { selectors: { '& + &': { paddingBlockStart: space.md, borderBlockStart: hairline } } },
]);
export const subject = style({ fontWeight: 600 });

export const errors = style({ paddingInlineStart: '1.25rem', color: ink });
export const errorLink = style({ display: 'block', paddingBlock: space.xs, color: ink });
