import { expect, test } from 'vitest';
import { announcementOf } from '#generator/announcement.ts';
import { loadBundle } from '#generator/bundle/bundle.ts';
import { loadProject } from '#project/project.ts';
import { tooNewIn } from '#tests/support/old-browsers/too-new.ts';
import { withAnnouncement } from '../unit/identity/support.ts';

const bundle = await loadBundle();
const scripts: Record<string, string> = {
  head: bundle.headScript,
  worker: bundle.workerScript,
  announcement: announcementOf(await loadProject(withAnnouncement().root), 0)!.script,
};
for (const [file, read] of bundle.files) {
  if (file.endsWith('.js')) scripts[file] = String(await read());
}

/** Uses that do no harm. They are counted, so that one more has to be looked at too. */
const guarded = {
  // Looked for first: by us,
  'Intl.Segmenter': 2,
  requestIdleCallback: 2,
  '.navigationPreload': 1,
  // by Workbox, i18next and Radix,
  '.preloadResponse': 2,
  '.getTextInfo': 2,
  '.checkVisibility': 3,
  // and by React.
  reportError: 4,
  setImmediate: 2,
  navigation: 10,
  'Navigator.connection': 2,
  '.transferSize': 2,
  '.wheelDelta': 1,
  '.wheelDeltaX': 1,
  '.wheelDeltaY': 1,
  // Reached only by a view transition of React's or the router's, and the site starts none.
  '.startViewTransition': 1,
  'Document.startViewTransition': 3,
  ':view-transition': 4,
  ':view-transition-group': 4,
  // Methods of the accordion's collection, a class of Radix's own.
  '.at': 2,
  '.toSorted': 1,
  // Every browser has it, but the data has moved it to a class that is new.
  '.cssFloat': 3,
};

/** Properties of React's own objects, which only share their name with something new. */
const namesakes = ['.animation', '.delay', '.displayName', '.popover', '.share'];

test('the compiled scripts use nothing unguarded that one of the oldest browsers lacks', () => {
  const found = Object.entries(tooNewIn(scripts)).filter(([what]) => !namesakes.includes(what));
  const unexplained = found.filter(([what, uses]) => uses.length !== Reflect.get(guarded, what));
  expect(Object.fromEntries(unexplained)).toEqual({});
  expect(found.map(([what]) => what).toSorted()).toEqual(Object.keys(guarded).toSorted());
});

test.each([
  ['class A { static {} }', 'a static block'],
  ['class A { #b() {} }', 'a private member'],
  ['await a', 'a top-level await'],
  ['a?.b(...c, d)', 'a spread in an optional call'],
  ['/(?<=a)b/', 'a lookbehind'],
  ['RegExp(`(?<!a)b`, `u`)', 'a lookbehind'],
  ['new RegExp(`(?<=${a})b`)', 'a lookbehind'],
  ['/[a--b]/v', 'syntax after ES2022'],
  ['new RegExp("[a--b]", "v")', 'syntax after ES2022'],
  ['using a = b', 'syntax after ES2022'],
  ['a.toSorted()', '.toSorted'],
  ['({ at: 1 }), a?.at(-1)', '.at'],
  ['Object.hasOwn(a, b)', 'Object.hasOwn'],
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
  ['structuredClone(a)', 'structuredClone'],
  ['new window.BroadcastChannel(a)', 'BroadcastChannel'],
  ['requestIdleCallback(a)', 'requestIdleCallback'],
  ['crypto.randomUUID()', 'Crypto.randomUUID'],
  ['navigator.locks', 'Navigator.locks'],
  ['a.ariaExpanded', '.ariaExpanded'],
  ['a.requestSubmit()', '.requestSubmit'],
  ['a.showModal()', '.showModal'],
  ['a.closest(`li:has(a)`)', ':has'],
])('%s is found to be too new', (code, what) => {
  expect(Object.keys(tooNewIn({ code }))).toEqual([what]);
});
