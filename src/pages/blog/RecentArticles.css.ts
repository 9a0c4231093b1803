import { style } from '@vanilla-extract/css';
import { needsScripts } from '#ui/theme/utilities.css.ts';

export const filter = style([needsScripts, { minInlineSize: 0, margin: 0, padding: 0, border: 0 }]);
