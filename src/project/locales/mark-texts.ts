import { withoutPlural } from '#schema/text-keys.ts';
import { changeFiles, type Write } from '../files/change-files.ts';
import { stopOnErrors } from '../problems.ts';
import { didYouMean } from '../spelling.ts';
import { marksOf, setMarks, type State, type WarningKind } from './marks.ts';
import { openWarnings, type QualityWarning } from './quality.ts';
import { findTranslation, openLanguage, type Translation } from './read-locales.ts';
import { keysWith, review, type Review, type ReviewedText } from './review.ts';
import type { SourceTexts } from './source-texts.ts';
import { baselineFile, reviewFile } from './write-locales.ts';

/** Picks the texts that a command is about. */
export type Choose = (texts: ReviewedText[]) => ReviewedText[];

/** A key names one text, a group such as `courses:items.bdm`, or a whole namespace. */
export function textsUnder(texts: ReviewedText[], key?: string): ReviewedText[] {
  if (key === undefined) return texts;
  const name = withoutPlural(key);
  const chosen = texts.filter(
    ({ source }) => `${source.key}.`.startsWith(`${name}.`) || source.key.startsWith(`${name}:`),
  );
  if (chosen.length > 0) return chosen;
  const keys = texts.map(({ source }) => source.key);
  throw new Error(
    `There is no text "${key}". ${didYouMean(name, keys)}"status" lists the outdated keys.`,
  );
}

function changeLanguage<Result>(
  root: string,
  name: string,
  edit: (translation: Translation, sources: SourceTexts, write: Write) => Result,
): Promise<Result> {
  return changeFiles(root, (write) => {
    const opened = openLanguage(root, name);
    return edit(findTranslation(opened, name), opened.english.sources, write);
  });
}

/** Makes the outdated ones among `chosen` current, and returns every text as it then is. */
export function withConfirmed(
  { folder, baseline }: Translation,
  sources: SourceTexts,
  chosen: ReviewedText[],
): Review {
  const keys = new Set(keysWith('outdated', chosen));
  for (const key of keys) baseline.delete(key);
  // A translation that lacks a new placeholder is not still right, and would now fail the build.
  const result = review(folder, sources, baseline);
  stopOnErrors(result.problems.filter(({ key = '' }) => keys.has(withoutPlural(key))));
  return result;
}

/** Records that outdated translations are still right, and returns their keys. */
export function confirmTexts(root: string, name: string, choose: Choose): Promise<string[]> {
  return changeLanguage(root, name, (translation, sources, write) => {
    const { folder, baseline } = translation;
    const chosen = choose(translation.texts);
    write([
      baselineFile(root, folder, withConfirmed(translation, sources, chosen).texts, baseline),
    ]);
    return keysWith('outdated', chosen);
  });
}

/** Whoever calls an outdated text so has read it beside today's English. */
export const confirms = (state: State | undefined): boolean =>
  state === 'translated' || state === 'reviewed';

/** Gives translations a state, and returns how many there were. */
export function markTexts(
  root: string,
  name: string,
  state: State,
  choose: Choose,
): Promise<number> {
  return changeLanguage(root, name, (translation, sources, write) => {
    const { folder, baseline, marks } = translation;
    const chosen = choose(translation.texts).filter(({ status }) => status !== 'missing');
    const { texts } = withConfirmed(translation, sources, confirms(state) ? chosen : []);
    for (const text of chosen) setMarks(marks, text, { ...marksOf(marks, text), state });
    write([baselineFile(root, folder, texts, baseline), ...reviewFile(root, folder, marks)]);
    return chosen.length;
  });
}

/** Accepts the quality warnings that some texts have now, or those of one kind, and returns them. */
export function acceptWarnings(
  root: string,
  name: string,
  kind: WarningKind | undefined,
  choose: Choose,
): Promise<QualityWarning[]> {
  return changeLanguage(root, name, (translation, _, write) => {
    const { folder, marks } = translation;
    const chosen = choose(translation.texts).filter(({ status }) => status !== 'missing');
    const warnings = chosen.flatMap((text) => {
      const open = openWarnings(text, translation).filter((each) => !kind || each.kind === kind);
      const old = marksOf(marks, text);
      const accepted = [...new Set([...old.accepted, ...open.map((each) => each.kind)])];
      if (open.length > 0) setMarks(marks, text, { ...old, accepted });
      return open;
    });
    write(reviewFile(root, folder, marks));
    return warnings;
  });
}
