import type { Entry, EntryGroup, Report } from '../report/report.ts';
import type { Kind } from '../rules.ts';
import type { Baseline, PastEntry, PastGroup } from './files.ts';
import { indexVisits, wouldSee } from './visits.ts';

function entriesOf<Item>(groups: { rule: { id: string }; entries: Item[] }[], id: string): Item[] {
  return groups.find(({ rule }) => rule.id === id)?.entries ?? [];
}

function isInSameSpot(past: PastEntry, now: Entry): boolean {
  return now.places.some(
    ({ address, selector = now.selector }) =>
      selector === past.selector && past.places.some((place) => place.address === address),
  );
}

function isSame(past: PastEntry, now: Entry): boolean {
  return past.id ? past.id === now.id : past.html === now.html || isInSameSpot(past, now);
}

const keyOf = ({ address, state, width, theme }: PastEntry['places'][number]): string =>
  [address, state, width, theme].join();

/** Marks each finding as new or unchanged, and lists the baseline's violations that are gone. */
export function compareWithBaseline(report: Report, baseline: Baseline): Report {
  const [now, then] = [indexVisits(report.visits), indexVisits(baseline.visits)];

  const mark = (kind: Kind): EntryGroup[] =>
    report[kind].map(({ rule, entries }) => ({
      rule,
      entries: entries.map((entry): Entry => {
        const known = entriesOf(baseline[kind], rule.id).filter((past) => isSame(past, entry));
        if (known.length === 0) return { ...entry, status: 'new' };
        const had = new Set(known.flatMap(({ places }) => places.map(keyOf)));
        const spread = entry.places
          .filter((at) => kind === 'violations' && !had.has(keyOf(at)))
          .filter((at) => wouldSee(at, rule, { found: now, other: then, trustsShells: false }));
        const spreadTo = [...new Set(spread.map(({ address }) => address))];
        return spreadTo.length > 0
          ? { ...entry, status: 'new', spreadTo }
          : { ...entry, status: 'unchanged' };
      }),
    }));

  // Only a whole run is sure to hold the page on which a shared header was checked.
  const trustsShells = !report.shard && report.unreached.length === 0;
  const isFixed = (past: PastEntry, rule: PastGroup['rule']): boolean =>
    past.places.every((at) => wouldSee(at, rule, { found: then, other: now, trustsShells })) &&
    !entriesOf(report.undecided, rule.id).some((entry) => isInSameSpot(past, entry));
  const gone = (fixed: boolean): PastGroup[] =>
    baseline.violations
      .map(({ rule, entries }) => ({
        rule,
        entries: entries
          .filter((past) => !entriesOf(report.violations, rule.id).some((it) => isSame(past, it)))
          .filter((past) => isFixed(past, rule) === fixed),
      }))
      .filter(({ entries }) => entries.length > 0);

  const { site, startedAt } = baseline;
  return {
    ...report,
    violations: mark('violations'),
    undecided: mark('undecided'),
    advice: mark('advice'),
    baseline: { site, startedAt, fixed: gone(true), notChecked: gone(false) },
  };
}
