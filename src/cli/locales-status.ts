import { notRecorded } from '#project/locales/baseline.ts';
import { isUnreviewed, states } from '#project/locales/marks.ts';
import { progressOf, type Count, type Outdated, type Progress } from '#project/locales/progress.ts';
import {
  openLanguage,
  openLanguages,
  readLocales,
  type Translation,
} from '#project/locales/read-locales.ts';
import { statuses } from '#project/locales/review.ts';
import { countOf } from '#project/problems.ts';
import { chooseTexts, loadTextPages, needsPages, type Narrowing } from './choose-texts.ts';
import { print } from './print.ts';

const missingShown = 20;

function tableRow(label: string, cells: readonly (string | number)[]): string {
  return `  ${label.padEnd(16)}${cells.map((cell) => String(cell).padStart(12)).join('')}`;
}

function table(heading: string, unit: keyof Count, { namespaces, all }: Progress): string[] {
  const rows = [...Object.entries(namespaces), ['all', all] as const].map(([label, counts]) =>
    tableRow(
      label,
      statuses.map((status) => counts[status][unit]),
    ),
  );
  return [tableRow(heading, statuses), ...rows];
}

function outdatedLines({ key, earlierEnglish, changes }: Outdated): string[] {
  const lines = changes ? [`was: ${earlierEnglish}`, `changes: ${changes}`] : [notRecorded];
  return [key, ...lines.map((line) => `  ${line.replaceAll('\n', '\n      ')}`)];
}

function list(heading: string, lines: string[], limit = lines.length): string[] {
  if (lines.length === 0) return [];
  const more =
    lines.length > limit ? [`and ${lines.length - limit} more: an export has them all`] : [];
  return ['', heading, ...[...lines.slice(0, limit), ...more].map((line) => `  ${line}`)];
}

function summary({ texts: every, marks, problems }: Translation, progress: Progress): string[] {
  const { tag, name, all, repeated, qualityWarnings } = progress;
  const share = Math.floor((100 * all.translated.texts) / (all.total.texts || 1));
  const byModel = every.some((text) => isUnreviewed(marks, text));
  const remark = byModel ? ', model-translated and unreviewed' : '';
  const sizeOf = ({ texts, words }: Count): string =>
    `${countOf(texts, 'text')}, ${countOf(words, 'word')}`;
  const found = problems.length + qualityWarnings;
  return [
    `${tag}  ${name}: ${share}% translated${remark}`,
    ...table('namespace', 'texts', progress),
    '',
    ...table('English words', 'words', progress),
    '',
    ...states
      .filter((state) => progress.states[state].texts > 0)
      .map((state) => `  ${state}: ${sizeOf(progress.states[state])}`),
    ...(repeated.texts > 0 ? [`  missing, but a repeat of another text: ${sizeOf(repeated)}`] : []),
    ...(found > 0 ? [`  ${countOf(found, 'problem')}: npm run locales -- check ${tag}`] : []),
  ];
}

export async function runStatus(
  root: string,
  name: string | undefined,
  options: Narrowing & { json?: boolean },
): Promise<void> {
  // A job is quoted before its language has a folder.
  const translations =
    name === undefined ? openLanguages(readLocales(root)) : [openLanguage(root, name).translation];
  const pages = needsPages(options) ? await loadTextPages(root) : undefined;
  const all = translations.map((translation) => {
    const texts = chooseTexts(translation.texts, translation.language.tag, options, pages);
    return { translation, progress: progressOf(translation, texts) };
  });
  if (options.json) {
    // What `print` spells out is spelt the same in JSON.
    print([JSON.stringify({ languages: all.map(({ progress }) => progress) }, null, 2)]);
    return;
  }
  if (all.length === 0) print(['English is the only language. Start another with "add".']);
  for (const { translation, progress } of all) {
    print([
      ...summary(translation, progress),
      ...list('Outdated (edit each, or "confirm" it):', progress.outdated.flatMap(outdatedLines)),
      ...(name ? list('Missing:', progress.missing, missingShown) : []),
      '',
    ]);
  }
}
