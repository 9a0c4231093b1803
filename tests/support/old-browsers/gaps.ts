import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import { oldestBrowsers } from '#schema/browsers.ts';

// Required, since Vitest would take many seconds to transform these 20 MB of JSON.
export const compat: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const namesInData: Record<keyof typeof oldestBrowsers, BrowserName[]> = {
  chrome: ['chrome', 'chrome_android'],
  edge: ['edge'],
  firefox: ['firefox', 'firefox_android'],
  safari: ['safari'],
  ios: ['safari_ios'],
};

const browsers = Object.entries(oldestBrowsers).flatMap(([key, version]) =>
  namesInData[key as keyof typeof oldestBrowsers].map((name) => ({ name, version })),
);

const numberOf = (version: string | false | undefined) =>
  version ? parseFloat(version.replace('≤', '')) : Infinity;

/** Whether any of the oldest browsers lacks the feature, under its standard name. */
export function isLacking(feature: Identifier | undefined) {
  if (!feature?.__compat) throw new Error('The compatibility data has no such feature.');
  const { support } = feature.__compat;
  return browsers.some(
    ({ name, version }) =>
      ![support[name] ?? []]
        .flat()
        .filter(({ flags, prefix, alternative_name }) => !(flags ?? prefix ?? alternative_name))
        .some(
          ({ version_added, version_removed }) =>
            numberOf(version_added) <= version && version < numberOf(version_removed),
        ),
  );
}

const childrenOf = (parent: Identifier | undefined) =>
  Object.entries(parent ?? {}).filter(([key]) => key !== '__compat') as [string, Identifier][];

/** A property of `owner` or of its instances. The owner of a global is `Window`. */
export type Api = { owner: string; name: string; isStatic: boolean; isLacking: boolean };

function apisOf(owner: string, parent: Identifier | undefined): Api[] {
  return childrenOf(parent).flatMap(([key, feature]) => {
    const name = key.replace(/_static$/, '').replace(/^(.*)_event$/, 'on$1');
    // The other keys are a constructor, a symbol, or an option or a behaviour in snake case.
    if (name === owner || /@|^[a-z].*_/.test(name) || !feature.__compat) return [];
    const api = { owner, name, isStatic: key.endsWith('_static'), isLacking: isLacking(feature) };
    const hasMembers = /^[A-Z]/.test(name) || owner === 'Window';
    // A missing class takes its members with it, but an element is made without naming its class.
    return hasMembers && (!api.isLacking || name.startsWith('HTML'))
      ? [...apisOf(owner === 'Window' ? name : `${owner}.${name}`, feature), api]
      : [api];
  });
}

export const builtIns = apisOf('Window', compat.javascript.builtins);
export const apis = [
  ...builtIns,
  ...apisOf('Window', compat.api),
  ...apisOf('Window', compat.api.Window),
];

const selectors = childrenOf(compat.css.selectors)
  .filter(
    ([, feature]) => /<code>::?\w/.test(feature.__compat?.description ?? '') && isLacking(feature),
  )
  .map(([name]) => name);

/** Finds a pseudo-class or pseudo-element that makes `matches` and the like throw. */
export const unknownSelector = new RegExp(`:(?:${selectors.join('|')})(?![\\w-])`);
