import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeHTML } from 'entities';
import { expect, test } from 'vitest';
import { unsupportedCss } from '#tests/support/css-support.ts';
import { sharedSite } from '#tests/support/site.ts';

/** What one of the oldest browsers may ignore, and why no harm follows. */
const enhancements = {
  ':focus-visible': 'The ring is drawn on :focus. This only hides it from a mouse, or adds to it.',
  '(forced-colors)': 'Safari has no such mode.',
  'forced-color-adjust': 'The same.',
  '-webkit-text-size-adjust': 'Only phones enlarge text by themselves, and they have it.',
  'break-after: avoid': 'A heading may be printed at the foot of a sheet.',
  'color-scheme': 'Scrollbars stay light in the dark theme.',
  'content-visibility': 'It undoes hidden="until-found", which those browsers lack too.',
  cursor: 'An iPhone has no pointer.',
  'font-family: system-ui': 'Other fonts follow it.',
  'overscroll-behavior': 'The page may scroll on at the end of a dialog.',
  'overscroll-behavior-x': 'The same, at the side of a table.',
  resize: 'The message box cannot be dragged on an iPhone, and scrolls.',
  'text-wrap': 'Lines break as usual.',
};

const read = (ending: string) =>
  readdirSync(sharedSite.folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(sharedSite.folder, name), 'utf8'));

// This site has the whole bundle, like any other, and its pages have the optional features' styles.
test('the oldest browsers understand every sheet and inline style, but for the enhancements', () => {
  const html = read('.html').join('');
  const sheets = read('.css').map((sheet) => sheet.trim());
  const sources = [
    sheets,
    [...html.matchAll(/<style>(.*?)<\/style>/gs)].map(([, inline]) =>
      // A page repeats the bundle's sheets, which need only one look.
      sheets.reduce((rest, sheet) => rest.replace(sheet, ''), inline),
    ),
    [...html.matchAll(/ style="([^"]*)"/g)].map(([, style]) => `a{${decodeHTML(style)}}`),
  ];
  expect(sources.map(({ length }) => length > 0)).toEqual([true, true, true]);
  const found = [...new Set(sources.flat())].flatMap(unsupportedCss);
  const names = found.map((name) => (name in enhancements ? name : name.replace(/: .*/, '')));
  // Equal, so that the list holds nothing that is no longer used.
  expect(new Set(names)).toEqual(new Set(Object.keys(enhancements)));
});

test.each([
  ['@media (width>=48em){a{color:red}}', 'range media query'],
  ['a{color:color-mix(in srgb,red,blue)}', 'color-mix()'],
  ['a{color:red;color:color-mix(in srgb,var(--a),blue)}', 'color-mix()'],
  ['a{--a:oklch(0 0 0)}', 'oklch()'],
  ['li:has(>a){color:red}', ':has'],
  ['a:hover,a:focus-visible{color:red}', ':focus-visible in a list'],
  ['a{&:hover{color:red}}', 'nesting'],
  ['@container (min-width:1px){a{color:red}}', '@container'],
  ['a{height:calc(100dvh - 1px)}', 'dvh'],
  ['a{overflow:clip}', 'overflow: clip'],
  ['a{grid-template-rows:subgrid}', 'grid-template-rows: subgrid'],
  ['a{align-items:start}', 'align-items: start'],
  ['a{rotate:1deg}', 'rotate'],
  ['a{backdrop-filter:blur(1px)}', 'backdrop-filter'],
])('%s is noticed', (styles, name) => {
  expect(unsupportedCss(styles)).toContain(name);
});

test.each([
  'a{height:100vh;height:100dvh}',
  'a{-webkit-user-select:none;user-select:none}',
  '@supports (overflow:clip){a{overflow:clip}}',
])('%s has its fallback', (styles) => {
  expect(unsupportedCss(styles)).toEqual([]);
});
