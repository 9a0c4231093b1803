import { wcagContrast } from 'culori';
import type { Problem } from '#project/problems.ts';
import type { Project } from '#project/project.ts';
import {
  brandVariables,
  palettes,
  type BrandColours,
  type BrandValues,
} from '#ui/theme/palette.ts';
import { brandValues, mix } from '../media/colours.ts';

/** WCAG's ratios: AAA for reading, AA for other words, and AA for the edge of a control. */
const least = { reading: 7, words: 4.5, edges: 3 };

type Pair = { what: string; front: string; back: string; least: number };

const places = { light: 'in the light theme', dark: 'in the dark theme', band: 'on a band' };

/** Every two tokens that the styles lay one on the other. */
function tokenPairs(values: BrandValues): Pair[] {
  const all = palettes(values);
  return (['light', 'dark', 'band'] as const).flatMap((name) => {
    const { surface, text, border, action, focus } = all[name];
    const pair = (what: string, front: string, back: string, ratio: number): Pair => ({
      what: `${what} ${places[name]}`,
      front,
      back,
      least: ratio,
    });
    return [
      pair("a button's label", action.text, action.fill, least.words),
      ...Object.values(surface).flatMap((back) => [
        pair('body text', text.body, back, least.reading),
        pair('muted text', text.muted, back, least.reading),
        pair('a heading', text.heading, back, least.words),
        pair('a link', text.link, back, least.words),
        pair('an error message', text.danger, back, least.words),
        pair('a button', action.fill, back, least.edges),
        pair('the focus ring', focus, back, least.edges),
        pair("a field's border", border.control, back, least.edges),
      ]),
    ];
  });
}

type MeasuredPair = Pair & { ratio: number };

export function measurePairs(colours: BrandColours): MeasuredPair[] {
  return tokenPairs(brandValues(colours)).map((pair) => ({
    ...pair,
    ratio: wcagContrast(pair.front, pair.back),
  }));
}

/** The brand comes first, because `accentOnDark` stands on it. */
const adjustments = [
  { name: 'brand', way: 'darker', towards: 'black' },
  { name: 'accent', way: 'darker', towards: 'black' },
  { name: 'accentOnDark', way: 'lighter', towards: 'white' },
] as const;

/** Given names in place of colours, the pairs tell which setting each one depends on. */
const culprits = tokenPairs({
  ...brandVariables,
  brand: 'brand',
  brandDeep: 'brand',
  accent: 'accent',
  accentOnDark: 'accentOnDark',
}).map(({ front, back }) => (front.startsWith('#') ? back : front));

/** Of the pairs that depend on this colour, the one nearest to failing. */
export function weakestPair(colours: BrandColours, name: string): MeasuredPair | undefined {
  return measurePairs(colours)
    .filter((_, index) => culprits[index] === name)
    .toSorted((one, other) => one.ratio / one.least - other.ratio / other.least)[0];
}

function worstFailure(colours: BrandColours, name: keyof BrandColours): MeasuredPair | undefined {
  const pair = weakestPair(colours, name);
  return pair && pair.ratio < pair.least ? pair : undefined;
}

/** One problem for each colour that fails, with the nearest shade of it that passes. */
export function failingColours({ content, locate }: Project): Problem[] {
  const colours = { ...content.site.colours };
  return adjustments.flatMap(({ name, way, towards }): Problem[] => {
    const chosen = colours[name];
    const failure = worstFailure(colours, name);
    if (!failure) return [];
    for (let percent = 1; percent <= 100 && worstFailure(colours, name); percent += 1) {
      colours[name] = mix(chosen, towards, percent / 100);
    }
    const ratio = Math.floor(failure.ratio * 10) / 10;
    return [
      {
        severity: 'error',
        ...locate('site', ['colours', name]),
        key: `colours.${name}`,
        message: `With ${chosen}, ${failure.what} is hard to see: its contrast is ${ratio} to 1, and it needs ${failure.least} to 1.`,
        fix: `Choose a ${way} colour. "${colours[name]}" is the nearest shade that passes.`,
      },
    ];
  });
}
