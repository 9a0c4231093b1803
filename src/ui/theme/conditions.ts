/** Widths in pixels. */
export const breakpoints = {
  medium: 768,
  large: 1024,
  threeLogos: 600,
  fourLogos: 1024,
  threeFeatures: 650,
} as const;

/** In em, so that a larger default text size reaches the roomier layout later. */
export const from = (pixels: number): string => `(min-width: ${pixels / 16}em)`;

export const media = {
  small: `screen and (max-width: ${(breakpoints.medium - 0.02) / 16}em)`,
  medium: from(breakpoints.medium),
  mediumOnly: `${from(breakpoints.medium)} and (max-width: ${(breakpoints.large - 0.02) / 16}em)`,
  large: from(breakpoints.large),
  /** A phone with a large default font, whose line holds about twenty letters or fewer. */
  cramped: 'screen and (max-width: 17em)',
  short: '(max-height: 30em)',
  reducedMotion: '(prefers-reduced-motion: reduce)',
  forcedColours: '(forced-colors: active)',
} as const;

export const onPhone = <const Rule>(rule: Rule): { '@media': Record<string, Rule> } => ({
  '@media': { [media.small]: rule },
});

export const whenCramped = <const Rule>(rule: Rule): { '@media': Record<string, Rule> } => ({
  '@media': { [media.cramped]: rule },
});

/** The script in the head sets `data-scripts`, and takes it off if the others fail to arrive. */
export const when = {
  scripts: ':root[data-scripts] &',
  noScripts: ':root:not([data-scripts]) &',
  /** The visitor saves data, and gets scripts only where they are needed. */
  light: ':root[data-light] &',
  scriptsOnNeed: ':root[data-light=on]:not([data-hydrated]) &',
  notHydrated: ':root[data-scripts]:not([data-hydrated]) &',
} as const;

/** Heard by a screen reader, but not seen. */
export const outOfSight = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} as const;
