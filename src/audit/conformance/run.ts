// What a conformance report takes from the audit's report.json, of this release or an earlier one.
import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { countOf } from '#project/problems.ts';

const ruleGroups = z.array(
  z.object({
    rule: z.object({ title: z.string(), criteria: z.array(z.string()) }),
    entries: z.array(z.object({ places: z.array(z.object({ address: z.string() })) })),
  }),
);

const schema = z.object({
  formatVersion: z.literal(1),
  tool: z.object({ name: z.string(), version: z.string(), axeVersion: z.string() }),
  site: z.url(),
  startedAt: z.iso.datetime(),
  scope: z.string(),
  shard: z.object({ number: z.number(), total: z.number() }).optional(),
  outcome: z.string(),
  visits: z.array(
    z.object({
      address: z.string(),
      language: z.string(),
      brief: z.boolean().optional(),
      unreached: z.string().optional(),
    }),
  ),
  violations: ruleGroups,
  undecided: ruleGroups,
  unreached: z.array(z.object({ subject: z.string() })),
  skipped: z.array(z.object({ reason: z.string(), subjects: z.array(z.string()) })).optional(),
  deadEnds: z.array(z.object({ address: z.string() })),
});

export type Run = z.output<typeof schema>;

export function readRun(file: string): Run {
  const fix = 'Run "npm run a11y" first, or name its report.json with --report.';
  if (!existsSync(file)) throw new Error(`There is no ${file}. ${fix}`);
  try {
    // Not the reader of edited files: nobody edits this one, and it can be past that reader's limit.
    return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (cause) {
    throw new Error(`${file} is not a report that this version can read. ${fix}`, { cause });
  }
}

const examples = 3;

/** The first few of a list that can run to hundreds. */
export function someOf(names: string[]): string {
  const all = [...new Set(names)];
  const more = all.length > examples ? ` and ${all.length - examples} more` : '';
  return all.slice(0, examples).join(', ') + more;
}

export function describeRun({ tool, site, startedAt, scope, visits }: Run): string {
  const audited = visits.filter(({ unreached }) => !unreached);
  const distinct = (field: 'address' | 'language'): number =>
    new Set(audited.map((visit) => visit[field])).size;
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(new URL(site).hostname);
  return (
    `${tool.name} ${tool.version}, with axe-core ${tool.axeVersion}, audited ` +
    `${isLocal ? 'a local copy of the site' : site} in Chromium on ${startedAt.slice(0, 10)}: ` +
    `${countOf(audited.length, 'visit')} to ${countOf(distinct('address'), 'page')} in ` +
    `${countOf(distinct('language'), 'language')}. ${scope}`
  );
}

/** Why the run did not cover what it was asked to, if it did not. */
export function incompleteness({ outcome, unreached, shard }: Run): string[] {
  const missed = someOf(unreached.map(({ subject }) => subject));
  return [
    ...(outcome === 'incomplete' || missed
      ? [`The automated audit was incomplete. It did not reach: ${missed}.`]
      : []),
    ...(shard && shard.total > 1
      ? [`The automated audit was incomplete: it is part ${shard.number} of ${shard.total}.`]
      : []),
  ];
}

export function listSkipped({ skipped, visits, deadEnds }: Run): string[] {
  const older = {
    reason: 'No Tab walk or motion check.',
    subjects: visits.flatMap(({ brief, address }) => (brief ? address : [])),
  };
  const links = { reason: 'Links not followed.', subjects: deadEnds.map(({ address }) => address) };
  const lines = [...(skipped ?? [older]), links]
    .filter(({ subjects }) => subjects.length > 0)
    // A reason may end with the flag that would help, which means nothing to this report's reader.
    .map(({ reason, subjects }) => `${reason.replace(/(?<=\.) --.*/, '')} (${someOf(subjects)})`);
  return skipped
    ? lines
    : [...lines, 'That version of the audit did not list all that it skipped.'];
}
