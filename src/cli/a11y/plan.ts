import { baseLanguage } from '#schema/language.ts';
import { tidyPath } from './discovery/addresses.ts';
import type { SitePage } from './discovery/read-page.ts';
import { narrowWidth, themes, wideWidth, type Theme } from './finding.ts';
import { isNamedLanguage, isNamedPage, type Selection } from './selection.ts';
import { ownSiteMarker, restState, type State } from './states/state.ts';

/** One load of a page. With no state, the page is audited at rest. */
export type Visit = {
  page: SitePage;
  address: string;
  state?: State;
  width: number;
  themes: Theme[];
};

export type Plan = {
  visits: Visit[];
  /** States whose widget this copy of the site has a right to lack. */
  absent: string[];
  /** States that should be there, or were asked for, and have no page. */
  missing: string[];
};

type Subject = Pick<Visit, 'page' | 'address' | 'state'>;

/** What the default run also sees narrow and dark, in every language. */
const sample = { paths: ['/', '/training', '/contact'], states: ['mobile-menu', 'form-invalid'] };

export function describeScope({ all, pages, languages, states }: Selection): string {
  const names = Object.entries({ pages, languages, states })
    .filter(([, values]) => values.length > 0)
    .map(([option, values]) => `${option}: ${values.join(', ')}`);
  const views = `at ${narrowWidth} and ${wideWidth} px, light and dark`;
  if (names.length > 0) {
    const depth = all
      ? views
      : `at ${wideWidth} px, light; what is named, or a sample, also at ${narrowWidth} px, dark`;
    return `Narrowed to ${names.join('; ')}. Seen ${depth}.`;
  }
  if (all) return `Everything: every page and state, in every language, ${views}.`;
  return (
    `The default subset: every English page and every state at ${wideWidth} px, light; and in ` +
    `every language, ${[...sample.paths, ...sample.states].join(', ')} at ${narrowWidth} px, dark.`
  );
}

export function planAudit(sitePages: SitePage[], allStates: State[], selection: Selection): Plan {
  const pages = sitePages.filter(
    (page) =>
      allows(selection.pages, (name) => isNamedPage(page, name)) &&
      allows(selection.languages, (name) => isNamedLanguage(page, name)),
  );
  const isAskedFor = (name: string): boolean => selection.states.includes(name);
  const states = allStates.filter(({ name, reach }) =>
    selection.states.length > 0
      ? isAskedFor(name)
      : selection.pages.length === 0 || reach !== 'shell',
  );
  const subjects: Subject[] = [
    ...(selection.states.length === 0 || isAskedFor(restState) ? pages : []).map((page) => ({
      page,
      address: page.address,
    })),
    ...states.flatMap((state) =>
      hostsOf(state, pages, selection).map((page) => ({
        page,
        state,
        address: addressIn(state, page),
      })),
    ),
  ];

  const isOwnSite = sitePages.some(({ markers }) => markers.includes(ownSiteMarker));
  const homeless = states
    .filter((state) => !subjects.some((subject) => subject.state === state))
    .filter(({ name }) => isAskedFor(name) || selection.pages.length === 0);
  const missing = homeless.filter(
    ({ name, optional }) => isAskedFor(name) || (isOwnSite && !optional),
  );
  const main = mainLanguages(pages, selection);
  return {
    visits: subjects.flatMap((subject) =>
      selection.all ? everyView(subject) : fewViews(subject, main, selection),
    ),
    absent: homeless.filter((state) => !missing.includes(state)).map(({ name }) => name),
    missing: missing.map(({ name }) => name),
  };
}

function allows(names: string[], matches: (name: string) => boolean): boolean {
  return names.length === 0 || names.some(matches);
}

/** The languages in which a run without --all sees everything. */
function mainLanguages(pages: SitePage[], selection: Selection): Set<string> {
  const languages = new Set(pages.map(({ language }) => language));
  const isNarrowed = selection.languages.length > 0 || selection.pages.length > 0;
  return isNarrowed || !languages.has(baseLanguage) ? languages : new Set([baseLanguage]);
}

/** Of pages that would show the same thing, the lightest: it is the quickest to audit. */
function hostsOf(state: State, pages: SitePage[], selection: Selection): SitePage[] {
  const candidates = pages.filter(
    ({ markers, path }) => markers.includes(state.marker) && path === (state.paths?.owner ?? path),
  );
  if (selection.pages.length > 0) return candidates;
  const kindOf = ({ path }: SitePage): string =>
    selection.all && state.reach === 'content' ? path.replace(/(?<=.\/).*/, '') : '';
  const heaviestFirst = candidates.toSorted((a, b) => b.source.length - a.source.length);
  return [...new Map(heaviestFirst.map((page) => [page.language + kindOf(page), page])).values()];
}

function addressIn({ paths }: State, { address, path, language }: SitePage): string {
  if (!paths) return address;
  return address === path ? paths.own : tidyPath(language) + paths.own;
}

function everyView(subject: Subject): Visit[] {
  const { state } = subject;
  const widths = state?.width ? [state.width] : [narrowWidth, wideWidth];
  const groups = state?.fleeting ? themes.map((theme) => [theme]) : [themes];
  return widths.flatMap((width) => groups.map((group) => ({ ...subject, width, themes: group })));
}

function fewViews(subject: Subject, main: Set<string>, selection: Selection): Visit[] {
  const { page, state } = subject;
  const isSampled = state
    ? [...sample.states, ...selection.states].includes(state.name)
    : selection.pages.length > 0 || sample.paths.includes(page.path);
  const light: Visit = { ...subject, width: state?.width ?? wideWidth, themes: ['light'] };
  const dark: Visit = { ...subject, width: state?.width ?? narrowWidth, themes: ['dark'] };
  return [...(main.has(page.language) ? [light] : []), ...(isSampled ? [dark] : [])];
}
