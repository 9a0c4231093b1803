import { indexVisits } from '../gate/visits.ts';
import type { Rule } from '../rules.ts';
import { markup, type Markup } from './markup.ts';
import {
  fails,
  nameCriteria,
  nameVisit,
  placesThatCount,
  waiverWarnings,
  type Entry,
  type Report,
  type ReportedVisit,
} from './report.ts';

/** A violation, as one visit saw it. */
type Seen = { rule: Rule; entry: Entry; isFailure: boolean };

function violationsByVisit({ visits, violations }: Report): Map<ReportedVisit, Seen[]> {
  const made = visits.filter((visit) => !visit.unreached);
  const index = indexVisits(made);
  const seen = new Map(made.map((visit): [ReportedVisit, Seen[]] => [visit, []]));
  for (const { rule, entries } of violations) {
    for (const entry of entries) {
      const visitsTo = (places: Entry['places']): Set<ReportedVisit> =>
        new Set(places.flatMap((place) => index.behind(place, rule)));
      const failed = visitsTo(fails(entry) ? placesThatCount(entry) : []);
      for (const visit of visitsTo(entry.places)) {
        seen.get(visit)?.push({ rule, entry, isFailure: failed.has(visit) });
      }
    }
  }
  return seen;
}

/** A test case for each visit; an error for what was not reached; a skip for what was left out. */
export function junitReport(report: Report): string {
  const { unreached, absentStates, skipped, seconds, startedAt, tool } = report;
  const visits = [...violationsByVisit(report)];
  const skips = [
    ...absentStates.map((name) =>
      testCase('absent', name, 0, markup`<skipped message="This site has no such widget."/>`),
    ),
    ...skipped.map(({ reason, subjects }) => {
      const body = markup`<skipped message="${reason}">${subjects.join('\n')}</skipped>`;
      return testCase('skipped', reason, 0, body);
    }),
    ...waiverWarnings(report).map((warning) =>
      testCase('waivers', warning, 0, markup`<skipped message="Renew or remove it."/>`),
    ),
  ];
  const cases = [
    ...visits.map(([visit, seen]) => visitCase(visit, seen)),
    ...unreached.map(({ subject, reason }) =>
      testCase('unreached', subject, 0, markup`<error message="${reason}"/>`),
    ),
    ...skips,
  ];
  const failures = visits.filter(([, seen]) => seen.some(({ isFailure }) => isFailure)).length;
  const totals = markup`name="${tool.name}" tests="${cases.length}" failures="${failures}" errors="${unreached.length}" time="${seconds}"`;
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${totals}>
  <testsuite ${totals} skipped="${skips.length}" timestamp="${startedAt.slice(0, 19)}">
${cases}  </testsuite>
</testsuites>
`.source;
}

function describe({ rule, entry, isFailure }: Seen): string {
  const { id, severity, selector, detail, waiver } = entry;
  const excuse = waiver ? `Waived until ${waiver.expires}: ${waiver.reason}` : 'In the baseline.';
  const last = isFailure ? `${nameCriteria(rule)}\nFix: ${rule.mend}` : excuse;
  return `${rule.id} at ${selector} (${severity}, ${id})\n${detail}\n${last}`;
}

function visitCase(visit: ReportedVisit, seen: Seen[]): Markup {
  const failures = seen.filter(({ isFailure }) => isFailure);
  const accepted = seen.filter(({ isFailure }) => !isFailure);
  const rules = [...new Set(failures.map(({ rule }) => rule.id))].join(', ');
  const text = (all: Seen[]): string => all.map(describe).join('\n\n');
  const body = markup`${[
    failures.length > 0 && markup`<failure message="${rules}">${text(failures)}</failure>`,
    accepted.length > 0 && markup`<system-out>${text(accepted)}</system-out>`,
  ]}`;
  return testCase(visit.language, nameVisit(visit), visit.seconds, body);
}

function testCase(group: string, name: string, seconds: number, body: Markup): Markup {
  return markup`    <testcase classname="a11y.${group}" name="${name}" time="${seconds}">${body}</testcase>\n`;
}
