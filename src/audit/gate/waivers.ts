import { hasEnded } from '#schema/constants.ts';
import type { Place } from '../findings.ts';
import { placesThatCount, type Entry, type Report, type ReportedWaiver } from '../report/report.ts';
import type { Rule } from '../rules.ts';
import { readAddress } from '../urls.ts';
import type { Waiver } from './files.ts';

function covers(waiver: Waiver, rule: Rule, entry: Entry, place: Place): boolean {
  const fits = (wanted: string | undefined, actual: string): boolean =>
    wanted === undefined || wanted === actual;
  return (
    fits(waiver.id, entry.id) &&
    fits(waiver.rule, rule.id) &&
    fits(waiver.selector, place.selector ?? entry.selector) &&
    fits(waiver.page && readAddress(waiver.page.slice(1)), place.address)
  );
}

/** Marks the violations that are waived wherever they count, and says what became of each waiver. */
export function applyWaivers(report: Report, waivers: Waiver[], now: number): Report {
  const valid = waivers.filter(({ expires }) => !hasEnded(expires, now));

  const waive = (entry: Entry, rule: Rule): Entry => {
    const places = entry.status === 'unchanged' ? entry.places : placesThatCount(entry);
    const found = places.map((at) => valid.find((waiver) => covers(waiver, rule, entry, at)));
    const [first] = found;
    if (!first || found.includes(undefined)) return entry;
    return { ...entry, waiver: { reason: first.reason, expires: first.expires } };
  };
  const account = (waiver: Waiver): ReportedWaiver => {
    const findings = report.violations.flatMap(({ rule, entries }) =>
      entries
        .filter((entry) => entry.places.some((place) => covers(waiver, rule, entry, place)))
        .map(({ id }) => id),
    );
    const statusIfValid = findings.length > 0 ? 'used' : 'unused';
    return { ...waiver, status: valid.includes(waiver) ? statusIfValid : 'expired', findings };
  };

  const violations = report.violations.map(({ rule, entries }) => ({
    rule,
    entries: entries.map((entry) => waive(entry, rule)),
  }));
  return { ...report, violations, waivers: waivers.map(account) };
}
