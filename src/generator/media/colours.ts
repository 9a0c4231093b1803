import { createRequire } from 'node:module';
import type { Area } from '#pages/declaration.ts';
import { rgbOf, type BrandColours, type BrandValues } from '#ui/theme/palette.ts';

// Required, it is one file. Imported, it is 150, which every build would wait for.
const { clampChroma, filterBrightness, formatHex, interpolate, oklch, rgb } = createRequire(
  import.meta.url,
)('culori') as typeof import('culori');

export const paper = '#faf6ef';
/** People keep their colour, whatever the brand's. */
export const skin = '#70412a';

/** The brand colour from darkest to palest, as cloth dipped more or fewer times, and the accents. */
export type Palette = Record<
  'night' | 'brand' | 'deep' | 'mid' | 'soft' | 'pale' | 'paper' | 'accent' | 'glow',
  string
>;

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  return formatHex(interpolate([from, to])(share));
}

export function brandValues(colours: BrandColours): BrandValues {
  const brandDeep = mix(colours.brand, 'black', 0.32);
  return {
    ...colours,
    brandDeep,
    brandDeepRgb: rgbOf(brandDeep),
    accentRgb: rgbOf(colours.accent),
    accentOnDarkRgb: rgbOf(colours.accentOnDark),
  };
}

const brightestChannel = 210 / 255;

/** Brightening before adding white keeps the hue rich: white alone would turn indigo to grey. */
function dye(colour: string, brightness: number, white: number): string {
  const { r = 0, g = 0, b = 0 } = rgb(colour) ?? {};
  const brighten = filterBrightness(Math.min(brightness, brightestChannel / Math.max(r, g, b)));
  return formatHex(interpolate([brighten({ mode: 'rgb', r, g, b }), 'white'])(white));
}

export function paletteOf({ brand, accent, accentOnDark }: BrandColours): Palette {
  return {
    night: dye(brand, 0.72, 0),
    brand,
    deep: dye(brand, 1.5, 0.02),
    mid: dye(brand, 2.05, 0.1),
    soft: dye(brand, 2.4, 0.46),
    pale: dye(brand, 2.4, 0.8),
    paper,
    accent,
    glow: accentOnDark,
  };
}

/** How far round the colour wheel each area's dye lies from the brand colour, in degrees. */
const turns: Record<Area, number> = {
  company: 0,
  help: 0,
  services: -24,
  security: -68,
  careers: -122,
  training: 42,
  blog: 92,
};

/** The brand's tints in an area's own hue. The accents stay, and keep the areas one family. */
export function areaPalette(colours: BrandColours, area: Area): Palette {
  const palette = paletteOf(colours);
  if (turns[area] === 0) return palette;
  const turned = (colour: string, lighter = 0): string => {
    const { l = 0, c = 0, h = 0 } = oklch(colour) ?? {};
    // A grey brand has no hue to turn, so it is lent a little.
    const tint = { l: l + lighter, c: Math.max(c * 0.8, 0.045), h: h + turns[area] };
    // As if dyed over the brand colour, which shows through.
    return mix(formatHex(clampChroma({ mode: 'oklch', ...tint }, 'oklch')), colour, 0.18);
  };
  const { night, brand, deep, mid, soft, pale } = palette;
  return {
    ...palette,
    night: turned(night),
    brand: turned(brand, 0.02),
    // Lighter, to stand out from the hero, which is in the brand colour.
    deep: turned(deep, 0.05),
    mid: turned(mid, 0.06),
    soft: turned(soft, 0.03),
    pale: turned(pale, 0.02),
  };
}
