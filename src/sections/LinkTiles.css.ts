import { style } from '@vanilla-extract/css';
import { whenCramped } from '#ui/theme/conditions.ts';
import { quick, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';
import { panel } from '#ui/theme/utilities.css.ts';

export const tile = style([
  panel,
  {
    display: 'flex',
    alignItems: 'center',
    gap: space.md,
    blockSize: '100%',
    padding: space.md,
    color: colour.text.heading,
    fontWeight: 600,
    lineHeight: 1.3,
    textDecoration: 'none',
    transition: `border-color ${quick}`,
    ...whenCramped({ flexDirection: 'column', alignItems: 'flex-start', gap: space.sm }),
    ':hover': { borderColor: colour.text.link, textDecoration: 'underline' },
  },
]);

export const arrow = style({
  marginInlineStart: 'auto',
  color: colour.text.link,
  ...whenCramped({ display: 'none' }),
});
