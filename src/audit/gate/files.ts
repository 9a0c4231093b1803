// The files that the gate and the merge read.
import { resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { isObject, readJsonFile, validate, type JsonFile } from '#project/files/json-file.ts';
import { readBytes } from '#project/files/reads.ts';
import { errorIn, formatProblems, type Problem } from '#project/problems.ts';
import { severities, themes } from '../rules.ts';

const text = z.string();
const url = z.url({ protocol: /^https?$/, error: 'Write a URL that starts with http or https.' });
const address = text.startsWith('/', 'Write a path within the site, as in "/contact".');
const [theme, severity] = [z.enum(themes), z.enum(severities)];
const view = z.object({ address, language: text, state: text, width: z.number() });
const place = view.extend({ theme, opened: text.optional(), selector: text.optional() });

// Release 1 wrote no ids or severities.
const pastRule = z.object({
  id: text,
  title: text,
  severity: severity.optional(),
  criteria: z.array(text),
  mend: text,
  helpUrl: url.optional(),
});
const pastEntry = z.object({
  id: text.optional(),
  selector: text,
  html: text,
  detail: text,
  places: z.array(place).min(1),
});
const pastGroup = z.object({ rule: pastRule, entries: z.array(pastEntry) });
const pastVisit = view.extend({
  themes: z.array(theme),
  brief: z.boolean(),
  adapted: z.boolean().optional(),
  knownShell: z.boolean().optional(),
  failedRules: z.array(text),
  unreached: text.optional(),
});

export const baselineSchema = z.object({
  site: url,
  startedAt: z.iso.datetime(),
  visits: z.array(pastVisit),
  violations: z.array(pastGroup),
  undecided: z.array(pastGroup),
  advice: z.array(pastGroup).default([]),
});

export type Baseline = z.output<typeof baselineSchema>;
export type PastGroup = z.output<typeof pastGroup>;
export type PastEntry = z.output<typeof pastEntry>;
export type PastVisit = z.output<typeof pastVisit>;

const groups = z.array(
  z.object({
    rule: pastRule.required({ severity: true }),
    entries: z.array(pastEntry.required({ id: true })),
  }),
);

export const shardSchema = baselineSchema.extend({
  tool: z.object({ name: text, version: text, axeVersion: text }),
  seconds: z.number(),
  scope: text,
  shard: z.object({ number: z.int().min(1), total: z.int().min(1) }),
  planId: text,
  violations: groups,
  undecided: groups,
  advice: groups,
  unreached: z.array(z.object({ subject: text, reason: text })),
  skipped: z.array(z.object({ reason: text, subjects: z.array(text) })),
  absentStates: z.array(text),
  deadEnds: z.array(z.object({ address: text, reason: text })),
});

/** By the id of their finding. */
export const picturesSchema = z.record(text, z.base64());

const words = text.trim().min(1);
const waiver = z
  .strictObject({
    id: words.optional(),
    rule: words.optional(),
    page: address.optional(),
    selector: words.optional(),
    reason: words,
    expires: z.iso.date({ error: 'Write its last day as year-month-day: "2027-03-31".' }),
  })
  .refine(({ id, rule }) => id ?? rule, 'Give it the "id" of a finding, or a "rule".');

export type Waiver = z.output<typeof waiver>;

/** Not a ProblemsError, whose exit code would say that the site has violations. */
function refuse(problems: Problem[]): never {
  throw new Error(formatProblems(problems).join('\n\n'));
}

export function check<Schema extends z.ZodType>(json: JsonFile, schema: Schema): z.output<Schema> {
  const problems: Problem[] = [];
  return validate(json, schema, problems) ?? refuse(problems);
}

function readTypedFile(file: string): JsonFile {
  const problems: Problem[] = [];
  const json = readJsonFile('.', file, problems);
  return json && problems.length === 0 ? json : refuse(problems);
}

/**
 * A report can be larger than any file that a person types, and must keep a page's text exactly,
 * broken characters too. So the reader of typed files only explains what is wrong with one.
 */
export function readWrittenFile(file: string): JsonFile {
  try {
    const value: unknown = JSON.parse(legacyHookDecode(readBytes(resolve(file))));
    return isObject(value) ? { file, value, lineOf: () => 0 } : readTypedFile(file);
  } catch {
    return readTypedFile(file);
  }
}

export function readReportFile(file: string): JsonFile {
  const json = readWrittenFile(file);
  if (json.value.formatVersion === 1) return json;
  const message = 'This is not a report that this version of the audit can read.';
  return refuse([errorIn(file, { message, fix: 'Name the report.json of an earlier audit.' })]);
}

export function readWaivers(file: string): Waiver[] {
  return check(readTypedFile(file), z.strictObject({ waivers: z.array(waiver) })).waivers;
}
