import { resolve } from 'node:path';
import { baseLanguage } from '#schema/language.ts';
import {
  acceptWarnings,
  confirmTexts,
  markTexts,
  textsUnder,
} from '#project/locales/mark-texts.ts';
import { canonicalTag } from '#project/locales/language.ts';
import { states, warningKinds } from '#project/locales/marks.ts';
import { qualityProblems } from '#project/locales/quality.ts';
import {
  findTranslation,
  openLanguage,
  problemsOf,
  readLocales,
} from '#project/locales/read-locales.ts';
import { keysWith } from '#project/locales/review.ts';
import { addLanguage, syncBaselines } from '#project/locales/write-locales.ts';
import { countOf, ProblemsError, stopOnErrors, type Problem } from '#project/problems.ts';
import { loadProject } from '#project/project.ts';
import { exportRows, type PlaceOf } from '#project/sheets/export-rows.ts';
import { exportSheet } from '#project/sheets/export-sheet.ts';
import { exportFormat } from '#project/sheets/formats.ts';
import { importSheet } from '#project/sheets/import-sheet.ts';
import type { Change, MergeOptions } from '#project/sheets/merge.ts';
import { stateNamed } from '#project/sheets/rows.ts';
import { chooseTexts, loadTextPages, needsPages, type Narrowing } from './choose-texts.ts';
import { print, printProblems } from './print.ts';

export async function runAdd(root: string, name: string): Promise<void> {
  const { language, folder, texts, fileProblems } = await addLanguage(root, name);
  printProblems(fileProblems);
  print([
    `Started ${language.name} in ${folder.path}, with ${countOf(texts.length, 'text')} to translate.`,
    `Fill in the files, or use a workbook: npm run locales -- export ${language.tag} ${language.tag}.xlsx`,
    `Once it has a text, run "npm start" and open /${language.tag}`,
  ]);
}

async function problemsIn(root: string, name?: string): Promise<Problem[]> {
  if (name === undefined || canonicalTag(name) === baseLanguage) {
    const project = await loadProject(root, { englishOnly: name !== undefined, quality: true });
    (await import('#generator/menus.ts')).pagesAndMenus(project);
    return project.warnings;
  }
  const locales = readLocales(root);
  const translation = findTranslation(locales, name);
  return [...locales.problems, ...problemsOf(translation), ...qualityProblems(translation)];
}

/** Without a tag, this is the check that the build makes, and the quality warnings. */
export async function runLocalesCheck(root: string, name?: string): Promise<void> {
  const problems = await problemsIn(root, name);
  stopOnErrors(problems);
  printProblems(problems);
  print([`No errors, ${countOf(problems.length, 'warning')}.`]);
}

/** npm runs a script from the package's folder, whichever folder the command was typed in. */
function typedPath(file: string): string {
  const typedIn = process.env.npm_lifecycle_event === 'locales' ? process.env.INIT_CWD : undefined;
  return resolve(typedIn ?? '.', file);
}

const nowhere: PlaceOf = () => ({ page: '', isSample: false });

export async function runExport(
  root: string,
  name: string,
  typed: string,
  narrowing: Narrowing,
): Promise<void> {
  const file = typedPath(typed);
  const format = await exportFormat(file);
  const { translation } = openLanguage(root, name);
  const { language } = translation;
  const pages = await loadTextPages(root).catch((error: unknown) => {
    // A problem in the owner's content need not hold up a translator.
    if (!(error instanceof ProblemsError) || needsPages(narrowing)) throw error;
    print(['The "page" column is empty, as the content has errors. "check" lists them.']);
    return undefined;
  });
  const texts = chooseTexts(translation.texts, name, narrowing, pages);
  if (texts.length === 0)
    return print([`No text of ${language.name} is like that, so no file was written.`]);
  const rows = exportRows(translation, texts, pages?.placeOf ?? nowhere);
  const { rowCount, tooLong, earlierCopy } = await exportSheet(file, format, rows, language);
  print([
    ...(earlierCopy ? [`The sheet that was there is kept as ${earlierCopy}`] : []),
    ...tooLong.map((key) => `left out  ${key}  (too long for a cell: an .xliff export has it)`),
    `Wrote ${countOf(rowCount, 'row')} of ${language.name} to ${file}`,
    format.advice,
  ]);
}

function describeChange({ key, before, translation }: Change): string {
  const [was, now] = [before, translation].map((text) => JSON.stringify(text));
  return before ? `changed  ${key}\n  was ${was}\n  now ${now}` : `added    ${key}`;
}

export async function runImport(
  root: string,
  name: string,
  typed: string,
  options: MergeOptions,
): Promise<void> {
  const { language, changes, kept, unchanged, marked, confirmed, outdated, warnings } =
    await importSheet(root, name, typedPath(typed), options);
  const added = changes.filter(({ before }) => !before).length;
  printProblems(warnings);
  print([
    ...kept.map(({ key }) => `kept     ${key}  (changed in the project since the export)`),
    ...changes.map(describeChange),
    ...confirmed.map((key) => `confirmed  ${key}`),
    `${language.name}: ${added} added, ${changes.length - added} changed, ${unchanged} unchanged.`,
    ...(marked > 0
      ? [`${countOf(marked, 'text')} got a state, a comment or an accepted warning.`]
      : []),
    ...(outdated > 0 ? [`${countOf(outdated, 'text')} outdated: "status" lists them.`] : []),
  ]);
}

export async function runConfirm(root: string, name: string, key?: string): Promise<void> {
  const keys = await confirmTexts(root, name, (texts) => textsUnder(texts, key));
  print([
    ...keys.map((each) => `confirmed  ${each}`),
    keys.length > 0 ? `Confirmed ${countOf(keys.length, 'text')}.` : 'Nothing was outdated.',
  ]);
}

export async function runMark(
  root: string,
  name: string,
  typed: string,
  { key, ...narrowing }: Narrowing & { key?: string },
): Promise<void> {
  const state = stateNamed(typed);
  if (!state) {
    const names = states.map((each) => each.replace(' ', '-')).join(', ');
    throw new Error(`"${typed}" is not a state. Write one of: ${names}.`);
  }
  const pages = needsPages(narrowing) ? await loadTextPages(root) : undefined;
  const count = await markTexts(root, name, state, (texts) =>
    chooseTexts(textsUnder(texts, key), name, narrowing, pages),
  );
  print([`Marked ${countOf(count, 'text')} as ${state}.`]);
}

export async function runAccept(
  root: string,
  name: string,
  key: string,
  typed?: string,
): Promise<void> {
  const kind = warningKinds.find((each) => each === typed?.toLowerCase());
  if (typed !== undefined && !kind) {
    throw new Error(`"${typed}" names no warning. Write one of: ${warningKinds.join(', ')}.`);
  }
  const accepted = await acceptWarnings(root, name, kind, (texts) => textsUnder(texts, key));
  print([
    ...accepted.map((warning) => `accepted  ${warning.key}  ${warning.message}`),
    `Accepted ${countOf(accepted.length, 'warning')}.`,
  ]);
}

export async function runSync(
  root: string,
  name?: string,
  options: { prune?: boolean } = {},
): Promise<void> {
  const lines = (await syncBaselines(root, name, options)).flatMap(
    ({ language: { tag }, texts, removed }) => [
      ...removed.map(({ key, text }) => `removed  ${tag}  ${key}  ${JSON.stringify(text)}`),
      `${tag}: ${countOf(keysWith('translated', texts).length, 'text')} recorded, ${keysWith('outdated', texts).length} outdated.`,
    ],
  );
  print(lines.length > 0 ? lines : ['English is the only language.']);
}
