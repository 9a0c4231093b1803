// What a conformance report says, whichever file it is written to.
import { criteria } from '../report/criteria.ts';
import { judge, type Row } from './judge.ts';
import type { ManualResults } from './manual-results.ts';
import { describeRun, incompleteness, listSkipped, type Run } from './run.ts';
import { outcomes, type Outcome } from './terms.ts';

export type Conformance = Pick<ManualResults, 'product' | 'contact' | 'notes'> & {
  title: string;
  date: string;
  rows: Row[];
  /** What a reader must know before relying on the tables. */
  cautions: string[];
  methods: { manual: string; automated: string; skipped: string[]; rule: string };
};

export const parsingNote = 'WCAG 2.2 removed 4.1.1 Parsing, so it is not listed.';

const rule =
  "Each level starts from a person's judgement. Where several people judged a criterion, the worst of their latest results counts. " +
  'A criterion with a violation in the automated audit is at best "Partially supports", even if the violation is accepted as a known issue.';

export function countOutcomes(rows: Row[]): [Outcome, number][] {
  return outcomes.map((each) => [each, rows.filter(({ outcome }) => outcome === each).length]);
}

export function buildConformance(manual: ManualResults, run: Run): Conformance {
  const { product, contact, notes, methods, results } = manual;
  const rows = criteria.map((criterion) => judge(criterion, results, run));
  const left = rows.filter(({ outcome }) => outcome === 'not-evaluated').length;
  const judged = `People judged ${rows.length - left} of the ${rows.length} criteria.`;
  return {
    title: `${contact.company || product.name} Accessibility Conformance Report`,
    // Swedish writes the local date as year-month-day.
    date: new Date().toLocaleDateString('sv'),
    product,
    contact,
    notes,
    rows,
    cautions: [
      ...(left > 0 ? [`${judged} This report makes no claim about the rest.`] : []),
      ...incompleteness(run),
    ],
    methods: {
      manual: `${judged} ${methods}`.trim(),
      automated: describeRun(run),
      skipped: listSkipped(run),
      rule,
    },
  };
}
