import { style } from '@vanilla-extract/css';
import { eyebrow, row, small } from '#ui/theme/utilities.css.ts';

export const capitalised = style({ textTransform: 'capitalize' });
export const byline = style([row, small, { rowGap: 0 }]);
export const category = style([eyebrow, capitalised]);
