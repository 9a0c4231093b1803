import { createHash } from 'node:crypto';
import axeManifest from 'axe-core/package.json' with { type: 'json' };
import manifest from '../../../package.json' with { type: 'json' };
import { countOf } from '#project/problems.ts';
import type { Access } from '../access.ts';
import type { Site } from '../discover.ts';
import {
  compareViews,
  groupSightings,
  type Finding,
  type Findings,
  type Place,
  type Sighting,
} from '../findings.ts';
import type { PastGroup, Waiver } from '../gate/files.ts';
import type { Plan, Visit } from '../plan.ts';
import type { Kind, Rule } from '../rules.ts';
import { describeScope, groupSkipped, listSkipped, type Skipped } from '../scope.ts';
import type { Selection, Shard } from '../selection.ts';
import { restState } from '../states/state.ts';
import { urlWithin } from '../urls.ts';
import type { VisitResult } from '../visit.ts';
import { criteria, type Criterion } from './criteria.ts';

/** A finding, with what a baseline and waivers say of it. */
export type Entry = Finding & {
  status?: 'new' | 'unchanged';
  /** The pages that make a known finding new. */
  spreadTo?: string[];
  waiver?: Pick<Waiver, 'reason' | 'expires'>;
};

export type EntryGroup = { rule: Rule; entries: Entry[] };

export type ReportedVisit = VisitResult & Pick<Visit, 'adapted' | 'knownShell'>;

/** `findings` are the ids of the violations that it matches. */
export type ReportedWaiver = Waiver & { status: 'used' | 'unused' | 'expired'; findings: string[] };

/** The contents of report.json. Its fields are released: add to them, and rename none. */
export type Report = Record<Kind, EntryGroup[]> & {
  formatVersion: 1;
  tool: { name: string; version: string; axeVersion: string };
  site: string;
  startedAt: string;
  seconds: number;
  scope: string;
  shard?: Shard;
  /** The same in all the shards of a run. */
  planId?: string;
  outcome: 'clean' | 'findings' | 'incomplete';
  visits: ReportedVisit[];
  unreached: { subject: string; reason: string }[];
  skipped: Skipped[];
  absentStates: string[];
  deadEnds: { address: string; reason: string }[];
  criteria: (Criterion & { failedRules: string[] })[];
  baseline?: { site: string; startedAt: string; fixed: PastGroup[]; notChecked: PastGroup[] };
  waivers?: ReportedWaiver[];
};

type Run = {
  started: Date;
  site: Site;
  selection: Selection;
  plan: Plan;
  results: VisitResult[];
  access: Access;
  sightings: Sighting[];
  /** Controls that a visit left alone. */
  untried: Skipped[];
  blocked: string[];
};

export const stopped = 'The audit was stopped.';
export const leftToOtherShards = 'Left to the other shards. --merge joins their reports.';

export function buildReport(run: Run): Report {
  const { started, site, selection, plan, results, access, sightings, blocked } = run;
  const { hide } = access;
  const nameOf = ({ path, state, width, themes }: Visit): string =>
    nameVisit({ address: hide(path), state: state?.name ?? restState, width, themes });
  const planned = new Map(plan.visits.map((visit) => [nameOf(visit), visit]));
  const everyName = plan.everyVisit.map(nameOf);
  const visits = sortVisits(results).map((result): ReportedVisit => {
    const { adapted = false, knownShell = false } = planned.get(nameVisit(result)) ?? {};
    return { ...result, adapted, knownShell };
  });
  const findings = groupSightings(sightings);
  const unreached = listUnreached({ ...run, results: visits });
  const skipped = [
    ...listSkipped(site, plan, selection, blocked),
    ...run.untried,
    { reason: leftToOtherShards, subjects: everyName.filter((name) => !planned.has(name)) },
  ];
  return {
    formatVersion: 1,
    tool: { name: 'afara a11y', version: manifest.version, axeVersion: axeManifest.version },
    site: site.root.href,
    startedAt: started.toISOString(),
    seconds: Math.round((Date.now() - started.getTime()) / 1000),
    scope: hide(describeScope(selection, site)),
    shard: selection.shard,
    planId: selection.shard && createHash('sha256').update(everyName.join()).digest('hex'),
    outcome: outcomeOf({ ...findings, unreached }),
    visits,
    ...findings,
    unreached,
    skipped: groupSkipped(
      skipped.map(({ reason, subjects }) => ({
        reason: hide(reason),
        subjects: subjects.map(hide),
      })),
    ),
    absentStates: plan.absent,
    deadEnds: site.deadEnds.map(({ path, reason }) => ({
      address: hide(path),
      reason: hide(reason),
    })),
    criteria: criteriaFor(findings),
  };
}

export function sortVisits<Made extends VisitResult>(visits: Made[]): Made[] {
  return visits.toSorted((one, other) =>
    compareViews({ ...one, theme: one.themes[0] }, { ...other, theme: other.themes[0] }),
  );
}

export function criteriaFor({ violations }: Findings): Report['criteria'] {
  return criteria.map((criterion) => ({
    ...criterion,
    failedRules: violations
      .filter(({ rule }) => rule.criteria.includes(criterion.number))
      .map(({ rule }) => rule.id),
  }));
}

/** Where a violation counts against the run, waivers aside. */
export function placesThatCount({ status, spreadTo, places }: Entry): Place[] {
  if (status === 'unchanged') return [];
  return places.filter(({ address }) => spreadTo?.includes(address) ?? true);
}

export const fails = ({ status, waiver }: Entry): boolean => status !== 'unchanged' && !waiver;

export function outcomeOf(report: Pick<Report, 'violations' | 'unreached'>): Report['outcome'] {
  if (report.unreached.length > 0) return 'incomplete';
  return countEntries(report.violations, fails) > 0 ? 'findings' : 'clean';
}

function listUnreached({ site, selection, plan, results, access }: Run): Report['unreached'] {
  const unreached: Report['unreached'] = [];
  const add = (subject: string, reason: string): number =>
    unreached.push({ subject: access.hide(subject), reason: access.hide(reason) });
  // A page that is down does not matter to a run that was asked for something else.
  if (selection.pages.length === 0 && selection.states.every((name) => name === restState)) {
    for (const { path, reason } of site.unreachable) add(path, reason);
  }
  for (const state of plan.missing) add(state, 'No page has the widget for this state.');
  for (const result of results) if (result.unreached) add(nameVisit(result), result.unreached);
  const left = plan.visits.length - results.length;
  if (left > 0) add(`${left} of ${countOf(plan.visits.length, 'visit')}`, stopped);
  return unreached;
}

export const caveat =
  'A machine cannot declare conformance. A clean run means only that these checks found nothing.';

export function countEntries<Item>(
  groups: { entries: Item[] }[],
  matches: (entry: Item) => unknown = () => true,
): number {
  return groups.flatMap(({ entries }) => entries).filter(matches).length;
}

/** One word for an entry, if the run had a baseline or the entry has a waiver. */
export function statusOf({
  status,
  waiver,
}: Pick<Entry, 'status' | 'waiver'>): Entry['status'] | 'waived' {
  return waiver ? 'waived' : status;
}

export function pageUrl({ site }: Report, address: string): string {
  return urlWithin(new URL(site), address).href;
}

type Named = Pick<VisitResult, 'address' | 'state' | 'width' | 'themes'>;

export function nameVisit({ address, state, width, themes }: Named): string {
  const view = [...(state === restState ? [] : [state]), `${width} px`, themes.join(' and ')];
  return `${address} (${view.join(', ')})`;
}

export function namePlace(place: Place): string {
  return nameVisit({ ...place, themes: [place.theme] });
}

export function nameCriteria(rule: Pick<Rule, 'criteria'>): string {
  const names = criteria
    .filter(({ number }) => rule.criteria.includes(number))
    .map(({ number, name, level }) => `${number} ${name} (${level})`);
  return names.length > 0 ? `WCAG ${names.join(', ')}` : 'Best practice, with no WCAG criterion';
}

export function nameWaiver({ id, rule, page, selector }: Waiver): string {
  return [id, rule, selector && `at ${selector}`, page && `on ${page}`].filter(Boolean).join(' ');
}

/** A sentence for each waiver that someone should renew or remove. */
export function waiverWarnings({ waivers = [] }: Report): string[] {
  return waivers.flatMap((waiver) => {
    if (waiver.status === 'used') return [];
    const trouble =
      waiver.status === 'expired'
        ? `expired: its last day was ${waiver.expires}`
        : 'is unused: it matches no violation of this run';
    return `The waiver for ${nameWaiver(waiver)} ${trouble}.`;
  });
}
