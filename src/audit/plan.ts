import { baseLanguage } from '#schema/language.ts';
import { normalisePath } from '#schema/urls.ts';
import { breakpoints } from '#ui/theme/conditions.ts';
import type { SitePage } from './discover.ts';
import { narrowWidth, themes, wideWidth, type Theme } from './rules.ts';
import { selectPages, type Selection } from './selection.ts';
import { restState, type State } from './states/state.ts';
import { knownPaths, withoutQuery } from './urls.ts';

/** What is audited. With no state, the page is at rest. */
export type Subject = {
  page: SitePage;
  /** The page's own, unless the state has a URL. */
  path: string;
  state?: State;
  /** True if the Tab walk and the motion check are left to another page of its kind. */
  brief?: boolean;
  /** True if it stands for its kind of page with enlarged text and in forced colours. */
  adapted?: boolean;
};

/** A subject at one width. */
export type Visit = Subject & {
  width: number;
  themes: Theme[];
  /** True if another visit audits the same header and footer, at this width and in these themes. */
  knownShell?: boolean;
};

export type Plan = {
  /** Those of this shard. */
  visits: Visit[];
  everyVisit: Visit[];
  /** All that was asked for, with what the default subset leaves out. */
  subjects: Subject[];
  /** States whose widget this copy of the site has a right to lack. */
  absent: string[];
  /** States that should be there, or were asked for, and have no page. */
  missing: string[];
};

/** What the default run also sees narrow and dark, in every language. */
export const sample = { paths: [knownPaths.home], states: ['mobile-menu', 'form-invalid'] };

/** Of any other page we know nothing, so no page stands for it. */
export const isOwn = ({ shell }: SitePage): boolean => shell !== undefined;

const isNarrow = (width: number): boolean => width < breakpoints.large;

/** The widths, among these, at which the state exists. */
function widthsOf(state: State | undefined, widths: number[]): number[] {
  return widths.filter((width) => isNarrow(width) === isNarrow(state?.width ?? width));
}

export function planAudit(sitePages: SitePage[], allStates: State[], selection: Selection): Plan {
  const pages = selectPages(sitePages, selection);
  const widths = selection.widths.length > 0 ? selection.widths : [wideWidth, narrowWidth];
  const isAskedFor = (name: string): boolean => selection.states.includes(name);
  const exists = (state: State): boolean => widthsOf(state, widths).length > 0;
  const states = allStates.filter((state) =>
    selection.states.length > 0
      ? isAskedFor(state.name)
      : (selection.pages.length === 0 || state.reach !== 'shell') && exists(state),
  );
  const { name: misfit, width: fitting = 0 } = states.find((state) => !exists(state)) ?? {};
  if (misfit) {
    const side = isNarrow(fitting) ? 'below' : 'from';
    throw new Error(
      `${misfit} exists only ${side} ${breakpoints.large} px. Try --width ${fitting}.`,
    );
  }

  const atRest = (page: SitePage): Subject => {
    const leads = !isOwn(page) || selection.pages.length > 0 || isFullestOfItsKind(page, pages);
    return { page, path: page.path, brief: !selection.all && !leads, adapted: leads };
  };
  const subjects: Subject[] = [
    ...(selection.states.length === 0 || isAskedFor(restState) ? pages : []).map(atRest),
    ...states.flatMap((state) =>
      hostsOf(state, pages, selection).map((page) => ({ page, state, path: pathIn(state, page) })),
    ),
  ];

  const isOwnSite = sitePages.some(isOwn);
  const unplacedStates = states
    .filter((state) => !subjects.some((subject) => subject.state === state))
    .filter(({ name }) => isAskedFor(name) || (isOwnSite && selection.pages.length === 0));
  const missing = unplacedStates.filter(({ name, optional }) => isAskedFor(name) || !optional);
  const main = mainLanguages(pages, selection);
  const visits = subjects.flatMap((subject) => {
    const views = selection.all ? everyView(subject, widths) : fewViews(subject, main, selection);
    return views.map((view, at) => ({ ...view, adapted: view.adapted && at === 0 }));
  });
  const everyVisit = markKnownShells(visits);
  return {
    visits: shardOf(everyVisit, selection),
    everyVisit,
    subjects,
    absent: unplacedStates.filter((state) => !missing.includes(state)).map(({ name }) => name),
    missing: missing.map(({ name }) => name),
  };
}

/** The pages of one folder, such as the courses, are of one kind: they share a template. */
function kindOf({ language, englishPath }: SitePage): string {
  return language + englishPath.replace(/(?<=.\/).*/, '');
}

function isFullestOfItsKind(page: SitePage, pages: SitePage[]): boolean {
  const kin = pages.filter((other) => isOwn(other) && kindOf(other) === kindOf(page));
  return kin.reduce((a, b) => (b.source.length > a.source.length ? b : a)) === page;
}

/** The languages in which a run without --all sees everything. */
function mainLanguages(pages: SitePage[], selection: Selection): Set<string> {
  const languages = new Set(pages.filter(isOwn).map(({ language }) => language));
  const isNarrowed = selection.languages.length > 0 || selection.pages.length > 0;
  return isNarrowed || !languages.has(baseLanguage) ? languages : new Set([baseLanguage]);
}

/** Of pages that would show the same thing, the lightest: it is the quickest to audit. */
function hostsOf(state: State, pages: SitePage[], selection: Selection): SitePage[] {
  const candidates = pages.filter(
    ({ markers, englishPath }) =>
      markers.includes(state.marker) && englishPath === (state.paths?.owner ?? englishPath),
  );
  if (selection.pages.length > 0) return candidates;
  const groupOf = (page: SitePage): string =>
    selection.all && state.reach === 'content' ? kindOf(page) : page.language;
  const heaviestFirst = candidates.toSorted((a, b) => b.source.length - a.source.length);
  return [...new Map(heaviestFirst.map((page) => [groupOf(page), page])).values()];
}

function pathIn({ paths }: State, { path, englishPath, language }: SitePage): string {
  if (!paths) return path;
  return withoutQuery(path) === englishPath ? paths.own : normalisePath(language) + paths.own;
}

function everyView(subject: Subject, widths: number[]): Visit[] {
  const groups = subject.state?.fleeting ? themes.map((theme) => [theme]) : [themes];
  return widthsOf(subject.state, widths).flatMap((width) =>
    groups.map((group) => ({ ...subject, width, themes: group })),
  );
}

/** `main` holds the languages in which everything is seen, and not only the sample. */
function fewViews(subject: Subject, main: Set<string>, selection: Selection): Visit[] {
  const { page, state } = subject;
  const isMain = !isOwn(page) || main.has(page.language);
  const isSampled = state
    ? [...sample.states, ...selection.states].includes(state.name)
    : !isOwn(page) || selection.pages.length > 0 || sample.paths.includes(page.englishPath);
  const view = (width: number, theme: Theme): Visit => ({ ...subject, width, themes: [theme] });
  if (selection.widths.length === 0) {
    return [
      ...(isMain ? [view(state?.width ?? wideWidth, 'light')] : []),
      ...(isSampled ? [view(state?.width ?? narrowWidth, 'dark')] : []),
    ];
  }
  return widthsOf(state, isMain || isSampled ? selection.widths : []).map((width) =>
    view(width, isNarrow(width) ? 'dark' : 'light'),
  );
}

/** A header and footer are audited by the first whole visit to a page that has them, at rest. */
function markKnownShells(visits: Visit[]): Visit[] {
  const keyOf = ({ page, width, themes: seen }: Visit): string => [page.shell, width, seen].join();
  const whole = visits.filter(({ page, state, brief }) => isOwn(page) && !state && !brief);
  const firsts = new Map(whole.toReversed().map((visit) => [keyOf(visit), visit]));
  return visits.map((visit) => {
    const first = firsts.get(keyOf(visit)) ?? visit;
    // These states change the header or the footer, or load another page.
    const isChanged = visit.state?.reach === 'shell' || visit.state?.paths;
    return { ...visit, knownShell: first !== visit && !isChanged };
  });
}

/** Subjects are dealt out in turn, so that each shard gets its share of the slow ones. */
function shardOf(visits: Visit[], { shard }: Selection): Visit[] {
  if (!shard) return visits;
  const subjectOf = ({ path, state }: Visit): string => `${path} ${state?.name}`;
  const turns = new Map([...new Set(visits.map(subjectOf))].map((subject, at) => [subject, at]));
  return visits.filter(
    (visit) => (turns.get(subjectOf(visit)) ?? 0) % shard.total === shard.number - 1,
  );
}
