// Workbooks and XLIFF files, out of the editor and back.
import { mkdirSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { ProblemsError, type Problem } from '#project/problems.ts';
import { exportRows } from '#project/sheets/export-rows.ts';
import { fitsIn } from '#project/sheets/export-sheet.ts';
import { exportFormat, importFormat } from '#project/sheets/formats.ts';
import { importRows } from '#project/sheets/import-sheet.ts';
import type { Sheet } from '#project/sheets/rows.ts';
import { readLanguage } from './languages.ts';
import { save } from './saving.ts';
import { savedSite, type Workspace } from './workspace.ts';

/** `file` names the language and, by its ending, the format. */
export async function downloadSheet(
  workspace: Workspace,
  file: string,
): Promise<Uint8Array | string> {
  const format = await exportFormat(file);
  const { rankOf, placeOf } = (await savedSite(workspace)).textPages();
  const translation = readLanguage(workspace, file.replace(/\.\w+$/, ''));
  const texts = translation.texts.toSorted(
    (one, other) => rankOf(one.source.key) - rankOf(other.source.key),
  );
  const rows = exportRows(translation, texts, placeOf);
  const long = rows.find((row) => !fitsIn(format, row));
  if (long) throw new Error(`${long.key} is too long for a cell. Download the XLIFF file instead.`);
  return format.write(rows, translation.language);
}

export type Imported = {
  save: number | undefined;
  changed: number;
  marked: number;
  warnings: Problem[];
};

/** Its problems name the file as its user knows it, not the copy at `path`. */
async function readUpload(path: string, file: string): Promise<Sheet> {
  const named = (problems: Problem[]): Problem[] => problems.map((each) => ({ ...each, file }));
  try {
    const sheet = await (await importFormat(file)).read(path);
    return { ...sheet, file, warnings: named(sheet.warnings) };
  } catch (error) {
    throw error instanceof ProblemsError ? new ProblemsError(named(error.problems)) : error;
  }
}

export async function uploadSheet(
  workspace: Workspace,
  tag: string,
  { name, bytes, trustSheet }: { name: string; bytes: Buffer; trustSheet: boolean },
): Promise<Imported> {
  const path = join(workspace.scratch, `upload${extname(name).replace(/[^.\w]/g, '')}`);
  mkdirSync(workspace.scratch, { recursive: true });
  writeFileSync(path, bytes);
  const sheet = await readUpload(path, name);
  let result = { changed: 0, marked: 0, warnings: [] as Problem[] };
  const id = await save(workspace, (write) => {
    const { changes, marked, warnings } = importRows(
      workspace.root,
      tag,
      sheet,
      { trustSheet },
      write,
    );
    result = { changed: changes.length, marked, warnings };
  });
  return { ...result, save: id };
}
