import { extname } from 'node:path';
import type { Format } from './rows.ts';

const xliff = (): Promise<{ format: Format }> => import('./xliff.ts');

const byEnding = new Map([
  ['.xlsx', () => import('./workbook.ts')],
  ['.xliff', xliff],
  ['.xlf', xliff],
  ['.csv', () => import('./csv.ts')],
]);

const endingOf = (file: string): string => extname(file).toLowerCase();

export async function exportFormat(file: string): Promise<Format> {
  const load = byEnding.get(endingOf(file));
  if (load) return (await load()).format;
  throw new Error(`End the file's name with one of: ${[...byEnding.keys()].join(' ')}`);
}

/** A spreadsheet also saves text as `.txt` or `.tsv`. */
export function importFormat(file: string): Promise<Format> {
  if (/^\.(f?ods|xls[bm]?|numbers)$/.test(endingOf(file))) {
    throw new Error(`${endingOf(file)} files cannot be read. Save it as "Excel Workbook (.xlsx)".`);
  }
  if (/^\.(xml|\w+xliff)$/.test(endingOf(file))) {
    throw new Error(
      `${endingOf(file)} files cannot be read. Export it as XLIFF 1.2, with a name that ends in .xliff.`,
    );
  }
  return exportFormat(byEnding.has(endingOf(file)) ? file : `${file}.csv`);
}
