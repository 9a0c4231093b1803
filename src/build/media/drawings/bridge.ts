import { figures } from './motifs.ts';
import type { Palette } from './palette.ts';
import {
  around,
  circle,
  dots,
  dottedRing,
  element,
  group,
  line,
  round,
  shape,
  svgFile,
  times,
} from './svg.ts';

export const bridgeSize = { width: 640, height: 560 };

const horizon = 392;
const pylon = 250;

/** The height of the deck, which rises gently towards the pylon. */
const deckAt = (x: number): number => round(346 + ((x - 300) / 300) ** 2 * 16);

function sky({ brand, deep, mid, soft, paper, accent, glow }: Palette): string {
  return [
    group('translate(320 280)', [
      shape(circle(272), deep),
      times(3, (ring) => dottedRing(258 - 0 * ring, 0, 1, mid)),
    ]),
    group('translate(408 204)', [
      times(9, (ring) => dottedRing(140 + 26 * ring, 4, 56 + 10 * ring, mid)),
      around(40, shape('M-6-104 0-122 6-104z', glow)),
      shape(circle(98), accent),
      dottedRing(85, 6, 40, glow),
      line(circle(70), 5, glow),
      shape(circle(57), glow),
      line(circle(42), 3, accent),
      dottedRing(28, 5, 16, accent),
      shape(circle(14), paper),
    ]),
    line('M112 176q9-9 18 1q9-10 18-1M146 140q7-7 14 1q7-8 14-1', 3, soft),
  ].join('');
}

function skyline({ night, brand, mid, glow }: Palette): string {
  const far =
    'M40 400V300h34v-28h30v46h22v-66l34-14v90h40v-30h34v20h70v-22h30v30h40v-40h28v24h40v-20h30v-50h14v-22h4v22h14v70h24v-34h34v30h40V400z';
  return (
    shape(far, night) +
    dots('M138 266v70M150 266v70M86 286v50M482 256v80M494 256v80M540 294v40', 4, 13, glow)
  );
}

function lagoon({ night, deep, mid, soft, pale, accent, glow }: Palette): string {
  const wave = (y: number): string => `M0 ${y}q10-10 20 0t${'20 0 '.repeat(31)}`;
  return [
    shape(`M0 ${horizon}H640V560H0z`, mid),
    line(wave(408), 3, soft),
    dots('M0 426H640', 5, 14, pale),
    shape('M0 440H640V488H0z', night),
    times(13, (at) =>
      element(
        'g',
        { transform: `translate(${32 + 48 * at} 464)scale(.52)`, color: at % 2 ? soft : pale },
        [at % 2 ? figures.leaves : figures.rings],
      ),
    ),
    line(wave(504) + wave(536), 3, pale),
    dots('M0 520H640', 5, 14, soft),
  ].join('');
}

function span({ soft, pale, paper }: Palette): string {
  const cables = times(9, (at) => {
    const top = 150 - 11 * at;
    const [left, right] = [pylon - 42 - 22 * at, pylon + 52 + 37 * at];
    return `M${left} ${deckAt(left)}L${pylon} ${top}L${right} ${deckAt(right)}`;
  });
  return [
    line(cables, 1.6, paper),
    shape('M96 358h10v40H96zM500 358h10v40h-10z', pale),
    line('M6 361.4Q320 328.4 634 365.8', 11, paper),
    shape(`M${pylon - 4} 30h8l5 160 26 212h-17L${pylon} 226l-18 176h-17l26-212z`, paper),
  ].join('');
}

/** A cable-stayed bridge over the lagoon, in a round window that the pylon and deck reach out of. */
export function drawBridge(palette: Palette): string {
  return svgFile(bridgeSize, [
    element('clipPath', { id: 'window' }, [element('circle', { cx: 320, cy: 280, r: 272 })]),
    element('g', { 'clip-path': 'url(#window)' }, [
      sky(palette),
      skyline(palette),
      lagoon(palette),
    ]),
    span(palette),
  ]);
}
