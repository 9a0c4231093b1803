import { createHash } from 'node:crypto';
import { diffWordsWithSpace } from 'diff';
import { z } from 'zod';
import { readOptionalFile } from '../files/json-file.ts';
import type { Problem } from '../problems.ts';

/**
 * For each translated text, its stamp: a hash of its English, a hash of its translation, and that
 * English, as in "1a2b 3c4d Welcome". Release 1 wrote only the hashes.
 */
export type Baseline = Map<string, string>;

export type Stamp = { englishHash: string; translationHash: string; english?: string };

const stampShape = /^(\S+) (\S+)(?: (.+))?$/s;
const error = 'This file is not for editing. Restore it, or delete it and run the "sync" command.';
const baselineSchema = z.record(z.string(), z.string({ error }).regex(stampShape, { error }));

export function hashOf(texts: string[]): string {
  return createHash('sha256').update(texts.join('\0')).digest('hex').slice(0, 8);
}

export function stampText({ englishHash, translationHash, english }: Stamp): string {
  return [englishHash, translationHash, english].filter(Boolean).join(' ');
}

export function readStamp(text: string | undefined): Stamp | undefined {
  const [, englishHash, translationHash, english] = stampShape.exec(text ?? '') ?? [];
  return englishHash && translationHash ? { englishHash, translationHash, english } : undefined;
}

/** The English has changed since the stamp was made, and the translation has not. */
export function isOutdated(stamp: Stamp, englishHash: string, translation: string[]): boolean {
  return stamp.englishHash !== englishHash && stamp.translationHash === hashOf(translation);
}

/** Past this many, two texts have little in common, and comparing them takes long. */
const mostEdits = 1000;

/** As in "It takes [-45-][+54+] days." */
export function changesBetween(earlier: string, current: string): string {
  const parts = diffWordsWithSpace(earlier, current, { maxEditLength: mostEdits });
  if (!parts) return `[-${earlier}-][+${current}+]`;
  return parts
    .map(({ value, added, removed }) => (added ? `[+${value}+]` : removed ? `[-${value}-]` : value))
    .join('');
}

export const notRecorded = 'The earlier English was not recorded.';

export function readBaseline(root: string, file: string, problems: Problem[]): Baseline {
  return new Map(Object.entries(readOptionalFile(root, file, baselineSchema, problems) ?? {}));
}
