import { basename } from 'node:path';
import { baseLanguage } from '#schema/language.ts';
import { offlinePath } from '#schema/offline.ts';
import { here, matchNearMiss, notFoundPath, splitLanguage } from '#schema/urls.ts';
import { TextRef } from '#schema/values.ts';
import type { Phrase } from '#pages/declaration.ts';
import { partialKeysOf } from '#pages/help/not-found.page.ts';
import { reasonToHold, without } from '#project/content/held-back.ts';
import { splitKey } from '#project/locales/language-folder.ts';
import { loadProject, type Project } from '#project/project.ts';
import { readSettings } from '#project/settings.ts';
import type { PlaceOf } from '#project/sheets/export-rows.ts';
import { didYouMean } from '#project/spelling.ts';
import { linksIn } from './menus.ts';
import { keywordsOf } from './search-index.ts';
import { planSite, type PlannedPage, type SitePlan } from './site-plan.ts';

/** Where the site shows its texts. Each key is without a plural suffix. */
export type TextPages = {
  placeOf: PlaceOf;
  /** The texts of the header and the footer. */
  shellKeys: Set<string>;
  /** The most prominent first. A stand-in has no `url`. */
  pages: { path: string; url: string | undefined; name: string; keys: Set<string> }[];
  /** Lower for a text that more visitors meet. */
  rankOf: (key: string) => number;
  /** A page's own texts, without those of the header and the footer. `tag` may start its URL. */
  keysAt: (url: string, tag: string) => Set<string>;
};

const pathsShown = 3;

/** The page that is named in the key comes first, as `/training/bdm` for `courses:items.bdm.name`. */
function describe(key: string, paths: string[], inShell: boolean): string {
  const isNamed = (path: string): boolean =>
    splitKey(key).path.includes(path.slice(path.lastIndexOf('/') + 1));
  const own = paths.filter(isNamed);
  if (inShell) return [...own, 'Every page'].join(', ');
  if (paths.length === 0) return 'Not shown at present';
  const shown = [...new Set([...own, ...paths])].slice(0, pathsShown).join(', ');
  return paths.length > pathsShown ? `${shown} and ${paths.length - pathsShown} more` : shown;
}

/** Home, what the header links to, the rest of the menus, the pages below those, and the small print. */
function byProminence({ pages, navigation }: SitePlan): PlannedPage[] {
  const { menus, smallPrint } = navigation;
  const top = menus.flatMap(({ path, overview }) => path ?? overview?.path ?? []);
  const linked = ['/', ...top, ...linksIn({ menus, smallPrint: [] }).map(({ path }) => path)];
  const rankOf = ({ path, declaration }: PlannedPage): number => {
    if (linked.includes(path)) return linked.indexOf(path);
    if (declaration.standIn) return linked.length + 2;
    return linked.length + (smallPrint.some((link) => link.path === path) ? 1 : 0);
  };
  return pages
    .filter(({ alias, language }) => !alias && language.tag === baseLanguage)
    .sort((one, other) => rankOf(one) - rankOf(other));
}

function keysIn(phrase: Phrase | number): string[] {
  if (typeof phrase !== 'object') return typeof phrase === 'string' ? [phrase] : [];
  if (phrase instanceof TextRef) return [phrase.textKey];
  return [phrase.key, ...Object.values(phrase.values).flatMap(keysIn)];
}

function sampleKeysOf(project: Project): Set<string> {
  const samples = project.fields.filter((field) => reasonToHold(field, Date.now()) === 'sample');
  const { texts } = without(project, samples).english;
  return new Set(Object.keys(project.english.texts).filter((key) => !(key in texts)));
}

export async function textPagesOf(root: string): Promise<TextPages> {
  const project = await loadProject(root, { englishOnly: true });
  return textPagesIn(await planSite(project, readSettings({})));
}

export function textPagesIn(plan: SitePlan): TextPages {
  const { project } = plan;
  // A stand-in has no URL of its own, so it gets one that leads to it.
  const examples = new Map([
    [notFoundPath, '/no/such/page'],
    [offlinePath, 'Any page, when the visitor is offline'],
    ...partialKeysOf(project.content).map(
      ({ folder, standIn }) => [standIn, `${folder}no-such-${basename(standIn)}`] as const,
    ),
  ]);
  const shellKeys = new Set(plan.languages.flatMap((language) => language.shellKeys));
  const sampleKeys = sampleKeysOf(project);
  const pages = byProminence(plan).map((page) => ({
    path: page.path,
    url: page.declaration.standIn ? undefined : page.path,
    name: page.texts.read(page.name).text,
    urls: [examples.get(page.path) ?? page.path, ...page.aliases],
    keys: new Set([
      ...page.textKeys,
      ...[page.title, page.description].flatMap(keysIn),
      ...Object.values(keywordsOf(page)).flatMap((text) => text?.textKey ?? []),
    ]),
  }));

  return {
    shellKeys,
    pages,
    placeOf(key) {
      const paths = pages.filter(({ keys }) => keys.has(key)).map(({ path }) => path);
      const real = paths.filter((path) => !examples.has(path));
      const shown = real.length > 0 ? real : paths.flatMap((path) => examples.get(path) ?? []);
      return { page: describe(key, shown, shellKeys.has(key)), isSample: sampleKeys.has(key) };
    },
    rankOf(key) {
      if (key.startsWith('common:')) return -3;
      if (shellKeys.has(key)) return -2;
      if (key.startsWith('contact:')) return -1;
      const at = pages.findIndex(({ keys }) => keys.has(key));
      return at === -1 ? pages.length : at;
    },
    keysAt(url, tag) {
      const pathname = URL.canParse(url, here) ? new URL(url, here).pathname : url;
      const { path } = splitLanguage({ base: '', languages: [{ tag }] }, pathname);
      const known = pages.flatMap(({ urls }) => urls);
      const found = matchNearMiss(known, path);
      const page = pages.find(({ urls }) => found && urls.includes(found));
      if (page) return page.keys;
      const advice = `${didYouMean(path, known)}Write a path of the site, such as /about.`;
      throw new Error(`There is no page at ${url}. ${advice}`);
    },
  };
}
