import { changesBetween } from './baseline.ts';
import { splitKey } from './language-folder.ts';
import { shownMarks, states, type State } from './marks.ts';
import { openWarnings } from './quality.ts';
import type { Translation } from './read-locales.ts';
import { keysWith, statuses, type ReviewedText, type Status } from './review.ts';
import { wholeEnglish } from './source-texts.ts';
import { wordsIn } from './text-checks.ts';

/** The words are those of the English, by which a job is quoted. */
export type Count = { texts: number; words: number };

export type Counts = Record<Status | 'total', Count>;

export type Outdated = {
  key: string;
  english: string;
  /** Null where the baseline holds only a hash of it. */
  earlierEnglish: string | null;
  changes: string | null;
};

/** `status --json` prints it as it is, so its fields are a promise. */
export type Progress = {
  tag: string;
  name: string;
  draft: boolean;
  all: Counts;
  namespaces: Record<string, Counts>;
  states: Record<State, Count>;
  /** Among the missing texts, those whose English is translated elsewhere or comes earlier. */
  repeated: Count;
  qualityWarnings: number;
  missing: string[];
  outdated: Outdated[];
};

function wordCount({ source }: ReviewedText): number {
  const pieces = wordsIn(wholeEnglish(source), source).split(/\s+/);
  return pieces.filter((piece) => /[\p{L}\p{N}]/u.test(piece)).length;
}

export function outdatedOf({ source, earlierEnglish }: ReviewedText): Outdated {
  const english = wholeEnglish(source);
  return {
    key: source.key,
    english,
    earlierEnglish: earlierEnglish ?? null,
    changes: earlierEnglish ? changesBetween(earlierEnglish, english) : null,
  };
}

function repeatedAmong(texts: ReviewedText[], all: ReviewedText[]): ReviewedText[] {
  const done = all.filter(({ status }) => status === 'translated');
  const seen = new Set(done.map(({ source }) => source.hash));
  return texts.filter(({ source, status }) => {
    if (status !== 'missing') return false;
    const isRepeated = seen.has(source.hash);
    seen.add(source.hash);
    return isRepeated;
  });
}

/** How far a language has come, in all its texts or in some. */
export function progressOf(translation: Translation, texts = translation.texts): Progress {
  const words = new Map(texts.map((text) => [text, wordCount(text)]));
  const count = (some: ReviewedText[]): Count => ({
    texts: some.length,
    words: some.reduce((sum, text) => sum + (words.get(text) ?? 0), 0),
  });
  const tally = <Name extends string, Value>(
    names: readonly Name[],
    some: ReviewedText[],
    nameOf: (text: ReviewedText) => Name | undefined,
    sum: (group: ReviewedText[]) => Value,
  ): Record<Name, Value> =>
    Object.fromEntries(
      names.map((name) => [name, sum(some.filter((text) => nameOf(text) === name))]),
    ) as Record<Name, Value>;
  const counts = (some: ReviewedText[]): Counts => ({
    ...tally(statuses, some, ({ status }) => status, count),
    total: count(some),
  });
  const namespaceOf = ({ source }: ReviewedText): string => splitKey(source.key).namespace;
  const { tag, name, draft = false } = translation.language;
  return {
    tag,
    name,
    draft,
    all: counts(texts),
    namespaces: tally([...new Set(texts.map(namespaceOf))], texts, namespaceOf, counts),
    states: tally(states, texts, (text) => shownMarks(translation.marks, text).state, count),
    repeated: count(repeatedAmong(texts, translation.texts)),
    qualityWarnings: texts.flatMap((text) => openWarnings(text, translation)).length,
    missing: keysWith('missing', texts),
    outdated: texts.filter(({ status }) => status === 'outdated').map(outdatedOf),
  };
}
