import { expect, test } from 'vitest';
import { unclearLogos } from '#generator/launch/logos.ts';
import { structuredDataOf } from '#generator/seo/structured-data.ts';
import { shellOf } from '#generator/shell.ts';
import { loadProject } from '#project/project.ts';
import { examplesUnder } from '#tests/support/guide.ts';
import { planOf } from '#tests/support/planned.ts';
import { blue, bytesAt, pixelAt, plain, red } from '../media/support.ts';
import { dataAt, pageAt, withSettings } from './support.ts';

const svg = (width: number, shapes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 10">${shapes}</svg>`;
const bar = (fill: string) => svg(60, `<path d="M2 3h56v4H2z" fill="${fill}"/>`);

test('the header gets the variant for dark grounds, and the icon goes everywhere else', async () => {
  const project = withSettings(examplesUnder('Use a wordmark')[0]);
  project.write('src/content/media/wordmark.svg', bar('black'));
  project.write('src/content/media/wordmark-white.svg', bar('red'));
  project.write('src/content/media/icon.png', await plain(64, 64).png().toBuffer());
  const plan = await planOf(project);
  const pixel = async (url: string, left: number, top: number) =>
    pixelAt(await bytesAt(plan.media, url), left, top);

  const wordmark = dataAt(plan, '/').site.wordmark!;
  expect(await pixel(wordmark.src, 240, 40)).toEqual(red);
  expect(wordmark.sources![0]!.media).toContain('forced-colors');
  expect(await pixel(wordmark.sources![0]!.srcSet, 240, 40)).toEqual([0, 0, 0, 1]);

  const home = pageAt(plan, '/');
  expect([await pixel(home.preview, 600, 220), await pixel(home.preview, 600, 460)]).toEqual([
    blue,
    red,
  ]);
  expect(await pixel(plan.media.icons.svg, 32, 32)).toEqual(blue);
  expect(await pixel(plan.media.icons.touch, 90, 90)).toEqual(blue);
  expect(JSON.stringify(structuredDataOf(plan, home))).toContain(plan.media.icons.touch);
});

const darkTile = '<path d="M0 0h10v10H0z" fill="#111"/>';

test.each([
  ['a wide dark logo', 'logo', bar('#151515'), [/hard to see on the header/, /far from square/]],
  ['a dark wordmark', 'wordmark', bar('navy'), [/"wordmarkOnDark"/, /"icon"/]],
  ['a dark tile', 'logo', svg(10, darkTile), [/hard to see/]],
  [
    'a dark tile with a light letter',
    'logo',
    svg(10, `${darkTile}<path d="M4 2h1v6H4z" fill="#fff"/>`),
    [],
  ],
])('check judges %s', async (_, field, picture, warnings) => {
  const project = withSettings({ [field]: 'ours.svg' });
  project.write('src/content/media/ours.svg', picture);
  const found = await unclearLogos(await loadProject(project.root));
  expect(found.map(({ message, fix }) => message + fix)).toEqual(
    warnings.map((each) => expect.stringMatching(each)),
  );
});

test('only a name that would crowd a narrow header is made smaller there', async () => {
  const { project, media } = await planOf(withSettings({}));
  const sizeOf = (firm: string) =>
    shellOf({ ...project.content.site, firm }, media, undefined).nameSize;
  expect(sizeOf('Lagoon Works')).toBeUndefined();
  expect(sizeOf('Lagoon Communications')).toBe('clamp(13px,4.7vw,1.5rem)');
});
