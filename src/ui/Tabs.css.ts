import { style } from '@vanilla-extract/css';
import { space } from './theme/scales.ts';
import { stack } from './theme/utilities.css.ts';

export const panel = style([stack, { paddingBlockStart: space.lg }]);
