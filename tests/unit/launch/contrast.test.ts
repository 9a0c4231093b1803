import { expect, test } from 'vitest';
import { failingColours } from '#build/launch/colours.ts';
import { contrastRatio, measurePairs } from '#build/launch/contrast.ts';
import { loadProject } from '#build/project.ts';
import { checkout } from '#tests/support/command.ts';

const project = await loadProject(checkout, { englishOnly: true });
const { site } = project.content;

function faultsWith(colours: typeof site.colours) {
  return failingColours({
    ...project,
    content: { ...project.content, site: { ...site, colours } },
  });
}

test('contrast is measured as WCAG defines it', () => {
  expect(contrastRatio('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrastRatio('#ffffff', '#767676')).toBeCloseTo(4.54);
});

test('every pair of tokens has its contrast, in both themes and on bands', () => {
  expect(measurePairs(site.colours).filter(({ ratio, least }) => !(ratio >= least))).toEqual([]);
});

test('body and muted text reach 7 to 1 on all nine surfaces', () => {
  const reading = measurePairs(site.colours).filter(({ what }) => /^(body|muted) text/.test(what));
  expect(reading.map(({ ratio }) => ratio >= 7)).toEqual(Array(18).fill(true));
});

test('each colour that fails is named, with a shade that passes', () => {
  const faults = faultsWith({ brand: '#3399FF', accent: '#ffcc00', accentOnDark: '#884400' });
  const names = faults.map(({ key = '' }) => key.replace('colours.', ''));
  expect(names).toEqual(['brand', 'accent', 'accentOnDark']);
  const [brand = '', accent = '', accentOnDark = ''] = faults.map(
    ({ mend }) => /#\w{6}/.exec(mend)?.[0],
  );
  const mended = measurePairs({ brand, accent, accentOnDark });
  expect(mended.filter(({ ratio, least }) => !(ratio >= least))).toEqual([]);
});

test('a pale brand colour does not put the blame on a good accent', () => {
  const faults = faultsWith({ brand: '#ffddaa', accent: '#b43b0a', accentOnDark: '#fdba74' });
  expect(faults.map(({ key }) => key)).toEqual(['colours.brand']);
});
