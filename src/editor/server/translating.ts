// One text is saved as a sheet of one row would be, so both ways have the same checks.
import type { Language } from '#schema/language.ts';
import { withoutPlural } from '#schema/text-keys.ts';
import type { Write } from '#project/files/change-files.ts';
import type { NewFiles } from '#project/files/journal.ts';
import { states } from '#project/locales/marks.ts';
import { qualityProblems } from '#project/locales/quality.ts';
import type { Translation } from '#project/locales/read-locales.ts';
import type { Status } from '#project/locales/review.ts';
import { ProblemsError, type Problem } from '#project/problems.ts';
import { exportRows } from '#project/sheets/export-rows.ts';
import { importRows } from '#project/sheets/import-sheet.ts';
import type { ExportRow } from '#project/sheets/rows.ts';
import { isSame } from '../shared/values.ts';
import { textFiles } from './edits.ts';
import { pageWith, previewUrl, type Saved } from './forms.ts';
import { byPage, readLanguage, type PageId } from './languages.ts';
import { save } from './saving.ts';
import { savedSite, type Workspace } from './workspace.ts';

/** What a translator types for one text. `texts` has an entry for each plural form. */
export type Typed = {
  texts: Record<string, string>;
  /** What they have before them. If it changes meanwhile, their save is a conflict. */
  english: Record<string, string>;
  state: string;
  comment: string;
  accept: string;
};

function rowsOf(translation: Translation, key: string): { rows: ExportRow[]; value: Typed } {
  const texts = translation.texts.filter(({ source }) => source.key === key);
  const rows = exportRows(translation, texts, () => ({ page: '', isSample: false }));
  const [first] = rows;
  if (!first) throw new Error(`The site has no text "${key}" any more.`);
  const { state, comment, accept } = first;
  return {
    rows,
    value: {
      texts: Object.fromEntries(rows.map((row) => [row.key, row.translation])),
      english: Object.fromEntries(rows.map((row) => [row.key, row.english])),
      state,
      comment,
      accept,
    },
  };
}

export type OpenText = {
  language: Language;
  page: PageId;
  name: string;
  key: string;
  rows: ExportRow[];
  value: Typed;
  states: readonly string[];
  onPage: { key: string; english: string; status: Status }[];
  /** The first after it that is missing or outdated or, if there is none, the very next. */
  next: { page: PageId; key: string };
  isLastToDo: boolean;
};

/** With no key, the first text of the page that needs work. With no page, the first that has the text. */
export async function openText(
  workspace: Workspace,
  tag: string,
  asked: { page?: string; key?: string },
): Promise<OpenText> {
  const textPages = (await savedSite(workspace)).textPages();
  const translation = readLanguage(workspace, tag);
  const pages = byPage(translation, textPages);
  const all = pages.flatMap((page) =>
    page.texts.map(({ source: { key }, status }) => ({ ...page, key, status })),
  );
  const needsWork = ({ status }: (typeof all)[number]): boolean => status !== 'translated';
  const fitting = asked.key ? all.filter(({ key }) => key === withoutPlural(asked.key)) : all;
  const onPage = fitting.filter(({ page }) => page === asked.page);
  const choices = onPage.length > 0 ? onPage : fitting;
  const found = choices.find(needsWork) ?? choices[0];
  if (!found) throw new Error(`The site has no text "${asked.key}" any more.`);

  const { page, name, key, texts } = found;
  const at = all.indexOf(found);
  const later = [...all.slice(at), ...all.slice(0, at)].filter((each) => each.key !== key);
  const next = later.find(needsWork) ?? later[0] ?? found;
  return {
    language: translation.language,
    page,
    name,
    key,
    ...rowsOf(translation, key),
    states,
    onPage: texts.map(({ source, status }) => ({ key: source.key, english: source.text, status })),
    next: { page: next.page, key: next.key },
    isLastToDo: !later.some(needsWork),
  };
}

type Remarks = { problems: Problem[]; canAccept?: boolean };

/** Gives the text's warnings, and throws its errors. */
function writeText(
  root: string,
  translation: Translation,
  key: string,
  typed: Typed,
  write: Write,
): Remarks {
  const { folder } = translation;
  const { rows, value } = rowsOf(translation, key);
  const { texts, state, comment, accept } = typed;
  const filled = rows.map((row) => ({
    ...row,
    state,
    comment,
    accept,
    line: 0,
    translation: texts[row.key]?.trim() ?? '',
  }));
  const sheet = { file: folder.path, rows: filled, warnings: [] };
  const { warnings, hasQualityWarnings } = importRows(root, folder.tag, sheet, {}, write);
  // In a sheet, an empty cell leaves its text alone. Here, the translator has taken the text out.
  if (filled.every((row) => !row.translation) && rows.some((row) => row.translation)) {
    write(textFiles(root, folder, new Map(rows.map((row) => [row.key, '']))));
  }
  // An import warns only of what it changes.
  const untouched = translation.texts.filter(
    ({ source }) => source.key === key && !accept && isSame(texts, value.texts),
  );
  const standing = qualityProblems(translation, untouched);
  return {
    problems: [...warnings, ...standing],
    canAccept: hasQualityWarnings || standing.length > 0,
  };
}

export async function checkText(
  workspace: Workspace,
  tag: string,
  { key, page, value }: { key: string; page: string; value: Typed },
): Promise<Remarks & { preview?: string }> {
  const { trials } = workspace;
  const files: NewFiles = [];
  let remarks: Remarks;
  try {
    remarks = writeText(trials.folder, readLanguage(workspace, tag), key, value, (more) =>
      files.push(...more),
    );
  } catch (error) {
    if (error instanceof ProblemsError) return { problems: error.problems };
    throw error;
  }
  const { site } = await trials.run(files, [tag]);
  const isShown = site?.plan.pages.some(
    ({ url, declaration }) => url === page && !declaration.standIn,
  );
  return {
    ...remarks,
    preview: site && previewUrl(site, isShown ? page : pageWith(site, [key]), tag),
  };
}

export async function saveText(
  workspace: Workspace,
  tag: string,
  { key, base, value }: { key: string; base: Typed; value: Typed },
): Promise<Saved> {
  let conflict: { theirs: Typed } | undefined;
  const id = await save(workspace, (write) => {
    const translation = readLanguage(workspace, tag);
    const theirs = rowsOf(translation, key).value;
    if (isSame(theirs, base)) writeText(workspace.root, translation, key, value, write);
    else conflict = { theirs };
  });
  return conflict
    ? { conflict }
    : { save: id, value: rowsOf(readLanguage(workspace, tag), key).value };
}
