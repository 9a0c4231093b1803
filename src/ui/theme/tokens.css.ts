import {
  assignVars,
  createThemeContract,
  createVar,
  globalStyle,
  style,
} from '@vanilla-extract/css';
import { media } from './conditions.ts';
import { brandVariables, palettes, type BrandValues, type Palette } from './palette.ts';

const { light, dark, band } = palettes(
  Object.fromEntries(
    Object.entries(brandVariables).map(([name, variable]) => [name, `var(${variable})`]),
  ) as BrandValues,
);

export const colour = createThemeContract(light);

/** 1, or 0 when motion is off: every duration is multiplied by it. */
export const motionScale = createVar();
/** 1, or -1 from right to left: mirrors whatever points or slides. */
export const inlineSign = createVar();

function scheme(palette: Palette, colorScheme: string): Parameters<typeof globalStyle>[1] {
  return { vars: assignVars(colour, palette), colorScheme };
}

/** Brings back the page's own colours inside a band. */
export const pageColours = style({ color: colour.text.body });

export const bandColours = style({
  vars: assignVars(colour, band),
  color: colour.text.body,
  '@media': { print: { vars: assignVars(colour, light) } },
});

const under = (root: string): string => `${root}, ${root} .${pageColours}`;

globalStyle(under(':root'), scheme(light, 'light'));
globalStyle(under(':root:not([data-theme="light"])'), {
  '@media': { 'screen and (prefers-color-scheme: dark)': scheme(dark, 'dark') },
});
globalStyle(under(':root[data-theme="dark"]'), { '@media': { screen: scheme(dark, 'dark') } });

globalStyle(':root', { vars: { [motionScale]: '1', [inlineSign]: '1' } });
globalStyle(':root[dir="rtl"]', { vars: { [inlineSign]: '-1' } });
globalStyle(':root[data-motion="off"]', { vars: { [motionScale]: '0' } });
globalStyle(':root:not([data-motion="on"])', {
  '@media': { [media.reducedMotion]: { vars: { [motionScale]: '0' } } },
});
