export type BrandColours = { brand: string; accent: string; accentOnDark: string };
export type BrandValues = BrandColours &
  Record<'brandDeep' | 'brandDeepRgb' | 'accentRgb' | 'accentOnDarkRgb', string>;

export type Palette = {
  surface: { page: string; raised: string; tint: string };
  text: { body: string; muted: string; heading: string; link: string; danger: string };
  border: { subtle: string; control: string };
  action: { fill: string; text: string };
  focus: string;
  /** As `r,g,b`, for `translucent`. */
  rgb: { accent: string; text: string; raised: string };
};

/** The CSS variables through which the colours in `site.json` reach the styles. */
export const brandVariables: BrandValues = {
  brand: '--brand',
  brandDeep: '--brand-deep',
  accent: '--accent',
  accentOnDark: '--accent-on-dark',
  brandDeepRgb: '--brand-deep-rgb',
  accentRgb: '--accent-rgb',
  accentOnDarkRgb: '--accent-on-dark-rgb',
};

/** Of a colour written as `#rrggbb`. */
export const rgbOf = (hex: string): string =>
  [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16)).join();

export const borderOnBand = '#ffffff2e';

/** How much of the raised surface is laid over the form while it sends. More would fade its labels. */
export const veilPercent = 30;

/** The styles pass in CSS variables; the contrast check passes in the colours themselves. */
export function palettes(values: BrandValues): Record<'light' | 'dark' | 'band', Palette> {
  const { brand, brandDeep, accent, accentOnDark } = values;
  const body = { light: '#1d1f33', dark: '#f1eff7' };
  const raised = { light: '#ffffff', dark: '#1a1d38' };
  const rgbOnDark = { accent: values.accentOnDarkRgb, text: rgbOf(body.dark) };
  const onDark = {
    text: {
      body: body.dark,
      muted: '#cfd1e6',
      heading: '#ffffff',
      link: accentOnDark,
      danger: '#ffb4ab',
    },
    action: { fill: accentOnDark, text: '#14162e' },
    focus: '#ffffff',
  };
  return {
    light: {
      surface: { page: '#faf6ef', raised: raised.light, tint: '#f3ecdf' },
      text: { body: body.light, muted: '#42455c', heading: brand, link: accent, danger: '#9b1414' },
      border: { subtle: '#e2d9c8', control: '#6b6d82' },
      action: { fill: accent, text: '#ffffff' },
      focus: brand,
      rgb: { accent: values.accentRgb, text: rgbOf(body.light), raised: rgbOf(raised.light) },
    },
    dark: {
      ...onDark,
      surface: { page: '#0c0e1f', raised: raised.dark, tint: '#12152b' },
      border: { subtle: '#2f3358', control: '#8f93b8' },
      rgb: { ...rgbOnDark, raised: rgbOf(raised.dark) },
    },
    band: {
      ...onDark,
      surface: { page: brand, raised: brandDeep, tint: brandDeep },
      border: { subtle: borderOnBand, control: '#b4b7d6' },
      rgb: { ...rgbOnDark, raised: values.brandDeepRgb },
    },
  };
}
