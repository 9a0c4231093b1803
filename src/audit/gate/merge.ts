import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { groupSightings, sightingsIn, type Sighting } from '../findings.ts';
import { jsonFile, picturesFile } from '../report/output.ts';
import {
  criteriaFor,
  leftToOtherShards,
  nameVisit,
  outcomeOf,
  sortVisits,
  stopped,
  type Report,
} from '../report/report.ts';
import { groupSkipped } from '../scope.ts';
import type { Shard } from '../selection.ts';
import { check, picturesSchema, readReportFile, readWrittenFile, shardSchema } from './files.ts';

type Part = { file: string; report: Report; shard: Shard; sightings: Sighting[] };

/** A folder holds a report, or folders that do, as CI's downloads are laid out. */
export function findShards(paths: string[]): string[] {
  return paths.flatMap((path) => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
    if (existsSync(join(path, jsonFile))) return join(path, jsonFile);
    const files = readdirSync(path).map((name) => join(path, name, jsonFile));
    if (files.some(existsSync)) return files.filter(existsSync);
    throw new Error(`${path} holds no ${jsonFile}. Give --merge the --out folder of each shard.`);
  });
}

function readPart(file: string): Part {
  const json = readReportFile(file);
  if (!json.value.shard) {
    throw new Error(`${file} is not the report of a shard. Merge only runs that had --shard.`);
  }
  const { shard } = check(json, shardSchema);
  // As it was written: the schema would drop and reorder fields.
  const report = json.value as Report;
  const beside = join(dirname(file), picturesFile);
  const pictures = existsSync(beside) ? check(readWrittenFile(beside), picturesSchema) : {};
  const sightings = sightingsIn(report).map((each) => ({ ...each, picture: pictures[each.id] }));
  return { file, report, shard, sightings };
}

const shared: Record<string, (report: Report) => unknown> = {
  sites: ({ site }) => site,
  'versions of the audit': ({ tool }) => tool,
  options: ({ scope }) => scope,
  'numbers of shards': ({ shard }) => shard?.total,
  'lists of pages': ({ planId }) => planId,
};

const nameShard = ({ number, total }: Shard): string => `${number}/${total}`;

function refuseMisfit(part: Part, earlier: Part[]): void {
  for (const { file, report, shard } of earlier) {
    for (const [what, read] of Object.entries(shared)) {
      if (isDeepStrictEqual(read(report), read(part.report))) continue;
      throw new Error(
        `${file} and ${part.file} are not of one run: they have different ${what}. Run every shard with the same options, on the same copy of the site.`,
      );
    }
    if (shard.number === part.shard.number) {
      throw new Error(
        `${file} and ${part.file} are both shard ${nameShard(shard)}. Give each shard once.`,
      );
    }
  }
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function listUnreached(
  parts: Part[],
  visits: Report['visits'],
  total: number,
): Report['unreached'] {
  const ofVisits = visits.flatMap((visit) =>
    visit.unreached ? { subject: nameVisit(visit), reason: visit.unreached } : [],
  );
  const visited = new Set(ofVisits.map(({ subject }) => subject));
  const others = parts.flatMap(({ report, shard }) =>
    report.unreached
      .filter(({ subject }) => !visited.has(subject))
      .map(({ subject, reason }) => ({
        subject: reason === stopped ? `${subject} of shard ${nameShard(shard)}` : subject,
        reason,
      })),
  );
  const missing = Array.from({ length: total }, (_, at) => ({ number: at + 1, total }))
    .filter(({ number }) => !parts.some(({ shard }) => shard.number === number))
    .map((shard) => ({ subject: `Shard ${nameShard(shard)}`, reason: 'Its report is missing.' }));
  return [...distinct(others), ...ofVisits, ...missing];
}

/** The report that one run would have made. Its time is that of the slowest shard. */
export function mergeShards(files: string[]): Report {
  const parts = files.map(readPart).toSorted((one, other) => one.shard.number - other.shard.number);
  for (const [at, part] of parts.entries()) refuseMisfit(part, parts.slice(0, at));
  const [first] = parts;
  if (!first) throw new Error('Give --merge the report of each shard.');

  const reports = parts.map(({ report }) => report);
  const visits = sortVisits(reports.flatMap((report) => report.visits));
  const findings = groupSightings(parts.flatMap(({ sightings }) => sightings));
  const unreached = listUnreached(parts, visits, first.shard.total);
  const skipped = reports.flatMap((report) => report.skipped);
  const { formatVersion, tool, site, scope, absentStates } = first.report;
  return {
    formatVersion,
    tool,
    site,
    startedAt: new Date(Math.min(...reports.map((it) => Date.parse(it.startedAt)))).toISOString(),
    seconds: Math.max(...reports.map(({ seconds }) => seconds)),
    scope,
    outcome: outcomeOf({ ...findings, unreached }),
    visits,
    ...findings,
    unreached,
    skipped: groupSkipped(skipped.filter(({ reason }) => reason !== leftToOtherShards)),
    absentStates,
    deadEnds: distinct(reports.flatMap(({ deadEnds }) => deadEnds)),
    criteria: criteriaFor(findings),
  };
}
