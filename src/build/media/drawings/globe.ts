import type { Palette } from './palette.ts';
import { around, circle, dots, dottedRing, group, line, shape, svgFile } from './svg.ts';

export const globeSize = { width: 480, height: 480 };

/** Meridians and parallels in a patterned rim. It has no top or shadow, as the page turns it. */
export function drawGlobe({ brand, deep, mid, soft, pale, paper, accent, glow }: Palette): string {
  const lune = (bulge: number): string =>
    `M0-176a${bulge} 176 0 0 1 0 352a${bulge} 176 0 0 1 0-352`;
  const parallels = 'M-176 0H176M-152-88Q0-40 152-88M-152 88Q0 40 152 88';
  const place = (x: number, y: number): string =>
    group(`translate(${x} ${y})`, [
      shape(circle(23), brand),
      dottedRing(17, 4, 14, paper),
      shape(circle(10), glow),
    ]);

  return svgFile(globeSize, [
    group('translate(240 240)', [
      shape(circle(238), brand),
      line(circle(236), 4, mid),
      around(36, shape('M0-200Q10-213 0-227Q-10-213 0-200', soft)),
      group('rotate(5)', [dottedRing(214, 7, 36, glow)]),
      line(circle(189), 6, accent),
      shape(lune(176), mid),
      shape(lune(126), deep),
      shape(lune(54), mid),
      dots(lune(152), 6, 15, pale),
      dots(lune(90), 6, 15, soft),
      dots('M0-165V166', 6, 15, pale),
      line(lune(176) + lune(126) + lune(54) + parallels, 3, paper),
      line('M-116-74Q-20-120 50-66Q130-40 126 0M-116-74Q-130 30-50 66Q60 90 126 0', 0, glow),
      place(-115, -77),
      place(50, -66),
      place(126, 0),
      place(-50, 66),
    ]),
  ]);
}
