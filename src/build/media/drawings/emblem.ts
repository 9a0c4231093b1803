import { chanceFor } from './chance.ts';
import type { Palette } from './palette.ts';
import { around, circle, element, group, line, shape, svgFile } from './svg.ts';

export const emblemSize = { width: 160, height: 160 };

/** One arm of a mark, pointing up from the origin. */
const arms: [string, ...string[]] = [
  shape('M0-16Q22-36 0-56Q-22-36 0-16'),
  shape('M0-18 15-37 0-56-15-37z'),
  shape('M0-16V-54a19 19 0 0 1 0 38'),
  line('M-14-33 0-47 14-33', 9),
  shape('M0-20 18-48H-18z'),
  group('translate(0 -37)', [line(circle(11), 6)]),
  line('M0-20Q20-30 8-48', 9),
  line('M-7-26V-48M7-26V-40', 8),
  shape('M-18-32a18 18 0 0 1 36 0z'),
  shape('M2-18V-54L24-36z'),
];

const hearts: [string, ...string[]] = [
  shape(circle(10)),
  line(circle(9), 5),
  shape('M0-12 12 0 0 12-12 0z'),
];

const badges: [string, ...string[]] = [
  circle(78),
  'M-44-74H44q30 0 30 30V44q0 30-30 30H-44q-30 0-30-30V-44q0-30 30-30',
  'M0-74H74V0A74 74 0 0 1 0 74H-74V0A74 74 0 0 1 0-74',
  'M-32-76H32L76-32V32L32 76H-32L-76 32V-32z',
];

/** An abstract mark, on a badge that lets it show on light and dark pages alike. */
export function drawEmblem(subject: { key: string; icon: string }, palette: Palette): string {
  const { brand, deep, mid, pale, paper, accent, glow } = palette;
  const chance = chanceFor(subject);
  const [ground, ink, heart] = chance.pick([
    [deep, paper, glow],
    [deep, glow, paper],
    [mid, paper, glow],
    [pale, brand, accent],
    [pale, accent, brand],
    [accent, paper, glow],
    [glow, brand, accent],
  ]);
  return svgFile(emblemSize, [
    group('translate(80 80)', [
      shape(chance.pick(badges), ground),
      element('g', { color: ink }, [around(chance.pick([4, 5, 6]), chance.pick(arms))]),
      element('g', { color: heart }, [chance.pick(hearts)]),
    ]),
  ]);
}
