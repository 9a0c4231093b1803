import { countOf } from '#project/problems.ts';
import {
  caveat,
  countEntries,
  fails,
  namePlace,
  placesThatCount,
  statusOf,
  waiverWarnings,
  type Entry,
  type EntryGroup,
  type Report,
} from './report.ts';

const examplesPerRule = 3;

function example(entry: Entry): string {
  const [place = entry.places[0]] = placesThatCount(entry);
  const label = [entry.id, statusOf(entry)].filter(Boolean).join(', ');
  return `  ${place && namePlace(place)}  ${place?.selector ?? entry.selector}  (${label})`;
}

function ruleLines({ rule, entries }: EntryGroup): string[] {
  const failingFirst = entries.toSorted((one, other) => Number(fails(other)) - Number(fails(one)));
  return [
    `${rule.id}: ${rule.title} (${countOf(entries.length, 'element')}), ${rule.severity}`,
    ...failingFirst.slice(0, examplesPerRule).map(example),
  ];
}

function gateLines(report: Report): string[] {
  const { violations, baseline, waivers } = report;
  const count = (status: string): string =>
    `${countEntries(violations, (entry) => statusOf(entry) === status)} ${status}`;
  const counts = [
    baseline && [
      count('new'),
      count('unchanged'),
      `${countEntries(baseline.fixed)} fixed`,
      `${countEntries(baseline.notChecked)} not checked`,
    ],
    waivers && count('waived'),
  ].flatMap((each) => each ?? []);
  return counts.length > 0 ? [`Violations: ${counts.join(', ')}.`, ...waiverWarnings(report)] : [];
}

export function summaryOf(report: Report): string[] {
  const { violations, undecided, advice, unreached, absentStates, deadEnds, visits } = report;
  const advised = advice.map(({ rule, entries }) => `${rule.id} (${entries.length})`);
  return [
    '',
    ...violations.flatMap(ruleLines),
    ...(advice.length > 0 ? [`Advice, which does not fail the run: ${advised.join(', ')}.`] : []),
    ...unreached.map(({ subject, reason }) => `Not reached: ${subject}. ${reason}`),
    ...deadEnds.map(({ address, reason }) => `Link not followed: ${address}. ${reason}`),
    ...report.skipped.map(({ reason, subjects }) => `Skipped (${subjects.length}): ${reason}`),
    ...(absentStates.length > 0 ? [`Absent from this site: ${absentStates.join(', ')}.`] : []),
    `${countOf(visits.length, 'visit')} in ${report.seconds} s: ${countOf(countEntries(violations), 'violation')}, ` +
      `${countEntries(undecided)} undecided, ${unreached.length} not reached.`,
    ...gateLines(report),
    caveat,
  ];
}
