import { z } from 'zod';
import { readOptionalFile } from '../files/json-file.ts';
import type { Problem } from '../problems.ts';
import { readStamp, stampText } from './baseline.ts';
import { cleanText } from './language-folder.ts';
import { stampOf, type ReviewedText } from './review.ts';

/** From the least sure to the most. */
export const states = ['model-translated', 'needs review', 'translated', 'reviewed'] as const;
export type State = (typeof states)[number];

export const warningKinds = ['number', 'english', 'length', 'term', 'name'] as const;
export type WarningKind = (typeof warningKinds)[number];

/** What people have said about one translation. A missing one has no state. */
export type Marks = { state: State | undefined; comment: string; accepted: WarningKind[] };

/** As in "number, term". Undefined if a word is none of them. */
export function kindsNamed(names: string): WarningKind[] | undefined {
  const words = new Set(names.toLowerCase().match(/[^\s,;]+/g));
  const kinds = warningKinds.filter((kind) => words.has(kind));
  return kinds.length === words.size ? kinds : undefined;
}

const entrySchema = z.strictObject({
  state: z.enum(states).optional(),
  /** A model wrote this text, which now needs review. */
  byModel: z.boolean().optional(),
  comment: z.string().overwrite(cleanText).optional(),
  accepted: z
    .string()
    .refine((names) => kindsNamed(names), { error: `Write some of: ${warningKinds.join(', ')}.` })
    .optional(),
  /** The texts that it was said of. Without it, it holds for any. */
  stamp: z.string().optional(),
});

export type MarkEntries = Map<string, z.output<typeof entrySchema>>;

/** A language's review file. A text that is not in it has the `usual` state. */
export type MarkFile = { entries: MarkEntries; usual: State };

export function readMarkEntries(root: string, file: string, problems: Problem[]): MarkEntries {
  const schema = z.record(z.string(), entrySchema);
  return new Map(Object.entries(readOptionalFile(root, file, schema, problems) ?? {}));
}

/** An edit ends a review. An edit on either side ends what was accepted. */
export function marksOf({ entries, usual }: MarkFile, text: ReviewedText): Marks {
  const entry = entries.get(text.source.key) ?? {};
  const { state = usual, comment = '', stamp } = entry;
  const accepted = kindsNamed(entry.accepted ?? '') ?? [];
  if (text.status === 'missing') return { state: undefined, comment, accepted: [] };
  const then = readStamp(stamp);
  if (!then) return { state, comment, accepted };
  const now = stampOf(text);
  const isEdited = then.translationHash !== now.translationHash;
  return {
    state: isEdited && state === 'reviewed' ? 'translated' : state,
    comment,
    accepted: isEdited || then.englishHash !== now.englishHash ? [] : accepted,
  };
}

/** Whether a model wrote it, and no person has approved it since. */
export function isUnreviewed(file: MarkFile, text: ReviewedText): boolean {
  const { state } = marksOf(file, text);
  if (!state || state === 'reviewed') return false;
  const byModel = file.entries.get(text.source.key)?.byModel === true;
  return byModel || [state, file.usual].includes('model-translated');
}

/** To a translator, an outdated text needs review, whatever was said of it before. */
export function shownMarks(file: MarkFile, text: ReviewedText): Marks {
  const marks = marksOf(file, text);
  return text.status === 'outdated' ? { ...marks, state: 'needs review' } : marks;
}

/** Keeps only what departs from the usual, so that most texts need no entry. */
export function setMarks({ entries, usual }: MarkFile, text: ReviewedText, marks: Marks): void {
  const { state = usual, comment, accepted } = marks;
  const old = entries.get(text.source.key);
  const byModel = state === 'needs review' && (old?.byModel || old?.state === 'model-translated');
  const judged = {
    ...(state !== usual && { state }),
    ...(byModel && { byModel }),
    ...(accepted.length > 0 && { accepted: accepted.join(', ') }),
  };
  const entry = {
    ...judged,
    ...(comment && { comment }),
    ...(Object.keys(judged).length > 0 && { stamp: stampText({ ...stampOf(text), english: '' }) }),
  };
  if (Object.keys(entry).length > 0) entries.set(text.source.key, entry);
  else entries.delete(text.source.key);
}
