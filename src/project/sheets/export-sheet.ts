import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Language } from '#schema/language.ts';
import { changeFiles, type Write } from '../files/change-files.ts';
import { readBytes } from '../files/reads.ts';
import type { ExportRow, Format } from './rows.ts';

/** The sheet being replaced may hold work that was never imported. Returns its copy's name. */
function keepEarlierSheet(file: string, bytes: Buffer, write: Write): string | undefined {
  if (!existsSync(file) || readBytes(file).equals(bytes)) return undefined;
  const copyName = (number: number): string => file.replace(/\.\w+$/, `.earlier-${number}$&`);
  let number = 1;
  while (existsSync(copyName(number))) number++;
  write([[basename(copyName(number)), readBytes(file)]]);
  return copyName(number);
}

export function fitsIn({ longest = Infinity }: Format, row: ExportRow): boolean {
  return [row.english, row.translation, row.comment].every((text) => text.length <= longest);
}

/** `tooLong` has the keys of the rows that the format cannot hold, and that are left out. */
export async function exportSheet(
  file: string,
  format: Format,
  rows: ExportRow[],
  language: Language,
): Promise<{ rowCount: number; tooLong: string[]; earlierCopy?: string }> {
  const fits = (row: ExportRow): boolean => fitsIn(format, row);
  const written = rows.filter(fits);
  const tooLong = rows.filter((row) => !fits(row)).map(({ key }) => key);
  const bytes = Buffer.from(await format.write(written, language));
  mkdirSync(dirname(file), { recursive: true });
  return changeFiles(dirname(file), (write) => {
    const earlierCopy = keepEarlierSheet(file, bytes, write);
    write([[basename(file), bytes]]);
    return { rowCount: written.length, tooLong, earlierCopy };
  });
}
