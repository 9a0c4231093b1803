// Which visits of a run stand behind a finding, and whether another run looked as closely.
import type { Place, View } from '../findings.ts';
import type { PastGroup, PastVisit } from './files.ts';

type PastRule = PastGroup['rule'];
type Spot = Pick<Place, keyof View | 'theme'>;

export type VisitIndex<Visit> = {
  /** The visits to that page, in that state and theme. */
  to(place: Spot): Visit[];
  /** Those of them that found the rule broken there. */
  behind(place: Spot, rule: PastRule): Visit[];
};

/** Any visit narrows its window to check this, so its place has the same width in all of them. */
const isAnyWidth = ({ id }: PastRule): boolean => id === 'reflow';

export function indexVisits<Visit extends PastVisit>(visits: Visit[]): VisitIndex<Visit> {
  const keyOf = ({ address, state }: View): string => `${state} ${address}`;
  const index = new Map<string, Visit[]>();
  for (const visit of visits) index.set(keyOf(visit), [...(index.get(keyOf(visit)) ?? []), visit]);
  const to = (place: Spot): Visit[] =>
    (index.get(keyOf(place)) ?? []).filter(({ themes }) => themes.includes(place.theme));
  return {
    to,
    behind(place, rule) {
      const failed = to(place).filter(({ failedRules }) => failedRules.includes(rule.id));
      const asWide = failed.filter(({ width }) => width === place.width);
      return asWide.length > 0 && !isAnyWidth(rule) ? asWide : failed;
    },
  };
}

const needsWholeVisit = /^(keyboard|focus|motion)-/;
const inEveryVisit = ['id-resolves', 'reflow', 'text-spacing', 'valid-html'];

/** Whether `visit` had the check by which `finder` found the rule broken. */
function hasCheck(visit: PastVisit, finder: PastVisit, { id, helpUrl }: PastRule): boolean {
  // Only axe's rules have a help page.
  if (helpUrl || inEveryVisit.includes(id)) return true;
  return needsWholeVisit.test(id)
    ? !visit.brief || finder.brief
    : Boolean(visit.adapted) || !finder.adapted;
}

type Comparison = {
  /** The run that has the finding. */
  found: VisitIndex<PastVisit>;
  other: VisitIndex<PastVisit>;
  /** True if a header and footer that the other run left to another page count as seen. */
  trustsShells: boolean;
};

/** Whether the other run would have seen the finding in this place, had it been there. */
export function wouldSee(place: Spot, rule: PastRule, runs: Comparison): boolean {
  const { found, other, trustsShells } = runs;
  return found.behind(place, rule).some((finder) =>
    other
      .to(place)
      .filter(({ width, unreached }) => !unreached && (width === finder.width || isAnyWidth(rule)))
      .filter(({ knownShell }) => trustsShells || !knownShell || finder.knownShell)
      .some((visit) => hasCheck(visit, finder, rule)),
  );
}
