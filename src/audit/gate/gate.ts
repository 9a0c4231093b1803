import { outcomeOf, type Report } from '../report/report.ts';
import { compareWithBaseline } from './baseline.ts';
import {
  baselineSchema,
  check,
  readReportFile,
  readWaivers,
  type Baseline,
  type Waiver,
} from './files.ts';
import { applyWaivers } from './waivers.ts';

export type GateOptions = { baseline?: string; waivers?: string };

/** What decides which violations fail a run. */
export type Gate = { baseline?: Baseline; waivers?: Waiver[] };

export function readGate({ baseline, waivers }: GateOptions): Gate {
  return {
    baseline: baseline === undefined ? undefined : check(readReportFile(baseline), baselineSchema),
    waivers: waivers === undefined ? undefined : readWaivers(waivers),
  };
}

export function applyGate(report: Report, { baseline, waivers }: Gate): Report {
  const compared = baseline ? compareWithBaseline(report, baseline) : report;
  const judged = waivers ? applyWaivers(compared, waivers, Date.now()) : compared;
  return { ...judged, outcome: outcomeOf(judged) };
}
