// How people's results and the audit's findings become one conformance level.
import { countOf } from '#project/problems.ts';
import type { Criterion } from '../report/criteria.ts';
import type { Result } from './manual-results.ts';
import { someOf, type Run } from './run.ts';
import { terms, type Outcome } from './terms.ts';

export type Row = {
  criterion: Criterion;
  outcome: Outcome;
  /** `source` says who found it, and when. */
  remarks: { source: string; text: string }[];
  /** Why the level is not the one that somebody wrote. */
  warnings: string[];
};

const worstFirst: Outcome[] = [
  'does-not-support',
  'partially-supports',
  'supports',
  'not-applicable',
];

/** A retest replaces only the same person's result: another may have used another screen reader. */
function latestOfEach(results: Result[]): Result[] {
  // The sort is stable, so of two on one day, the later in the file stays.
  const byDay = results.toSorted((one, other) => one.when.localeCompare(other.when));
  const latest = new Map(byDay.map((result) => [result.who.toLowerCase(), result]));
  return results.filter((result) => latest.get(result.who.toLowerCase()) === result);
}

function findingsOf(groups: Run['violations'], { number }: Criterion): string[] {
  return groups
    .filter(({ rule, entries }) => rule.criteria.includes(number) && entries.length > 0)
    .map(({ rule, entries }) => {
      const pages = entries.flatMap(({ places }) => places.map(({ address }) => address));
      return `${rule.title} (${countOf(entries.length, 'element')}, on ${someOf(pages)}).`;
    });
}

export function judge(criterion: Criterion, all: Result[], run: Run): Row {
  const results = latestOfEach(
    all.filter((result) => result.criterion === criterion.number && result.outcome),
  );
  const given = worstFirst.filter((each) => results.some(({ outcome }) => outcome === each));
  const [judged = 'not-evaluated'] = given;
  const violations = findingsOf(run.violations, criterion);
  const isLowered = violations.length > 0 && ['supports', 'not-applicable'].includes(judged);
  const lowered = `Lowered from "${terms[judged].label}" to "${terms['partially-supports'].label}", because the automated audit found violations.`;
  const audit = `Automated audit, ${run.startedAt.slice(0, 10)}`;
  return {
    criterion,
    outcome: isLowered ? 'partially-supports' : judged,
    remarks: [
      ...results.map(({ outcome, note, who, when }) => ({
        source: `${who}, ${when}`,
        text: `${terms[outcome || judged].label}. ${note}`.trim(),
      })),
      ...violations.map((text) => ({ source: audit, text: `Failed: ${text}` })),
      ...findingsOf(run.undecided, criterion).map((text) => ({
        source: audit,
        text: `Could not decide: ${text}`,
      })),
      ...(isLowered ? [{ source: '', text: lowered }] : []),
      ...(results.length === 0 ? [{ source: '', text: 'No person has judged this.' }] : []),
    ],
    warnings: [
      ...(given.length > 1
        ? [`The results differ, so the worst counts: "${terms[judged].label}".`]
        : []),
      ...(isLowered ? [`${lowered} A waiver does not change that.`] : []),
    ],
  };
}
