import { style } from '@vanilla-extract/css';
import { space } from '#ui/theme/scales.ts';
import { row } from '#ui/theme/utilities.css.ts';

export const author = style({ display: 'flex', alignItems: 'center', gap: space.md });
export const details = style([row, { gap: `0 ${space.sm}` }]);
