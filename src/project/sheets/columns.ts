// What a CSV file and a workbook have in common.
import { cleanText } from '../locales/language-folder.ts';
import { ProblemsError, type Explanation } from '../problems.ts';
import { originHeading, stateNamed, type ExportRow, type Row } from './rows.ts';

/** The longest text that a cell of Excel holds. It cuts a longer one without a word. */
export const excelCellLength = 32_767;

export type Column = {
  heading: string;
  /** In characters. */
  width: number;
  cell: (row: ExportRow) => string;
  /** The translator writes in it. */
  isOpen?: boolean;
  /** It is in the translator's language. */
  isTranslated?: boolean;
};

/** What is never read back may be cut, where a cell cannot hold it. */
const cut = (text: string): string => text.slice(0, excelCellLength - 1);

export const columns: Column[] = [
  { heading: 'key', width: 24, cell: (row) => row.key },
  { heading: 'English', width: 50, cell: (row) => row.english },
  {
    heading: 'translation',
    width: 50,
    cell: (row) => row.translation,
    isOpen: true,
    isTranslated: true,
  },
  { heading: 'status', width: 11, cell: (row) => row.status },
  { heading: 'note', width: 50, cell: (row) => row.note },
  { heading: 'limit', width: 7, cell: (row) => String(row.limit ?? '') },
  { heading: 'state', width: 18, cell: (row) => row.state, isOpen: true },
  { heading: 'comment', width: 30, cell: (row) => row.comment, isOpen: true },
  { heading: 'warnings', width: 40, cell: (row) => cut(row.warnings) },
  { heading: 'accept', width: 12, cell: (row) => row.accept, isOpen: true },
  { heading: 'suggestion', width: 40, cell: (row) => cut(row.suggestion), isTranslated: true },
  { heading: 'earlier English', width: 50, cell: (row) => cut(row.earlierEnglish) },
  { heading: 'what changed', width: 50, cell: (row) => cut(row.changes) },
  { heading: 'page', width: 32, cell: (row) => row.page },
  { heading: 'sample', width: 9, cell: (row) => (row.isSample ? 'sample' : '') },
  { heading: originHeading, width: 40, cell: (row) => row.origin },
];

export const noHeader: Explanation = {
  message: 'No row has the two column headings "key" and "translation".',
  fix: 'Put the headings back as the export wrote them.',
};

export const noKey: Explanation = {
  message: 'This row has a translation but no key.',
  fix: 'Put the key back from a fresh export, or empty the row.',
};

export const headingsIn = (cells: string[]): string[] =>
  cells.map((cell) => cell.trim().toLowerCase());

export function refuseDoubledColumns(file: string, line: number, names: string[]): void {
  const name = ['key', 'translation'].find((each) => names.indexOf(each) < names.lastIndexOf(each));
  if (!name) return;
  const message = `Two columns are headed "${name}", so it is unclear which one to read.`;
  throw new ProblemsError([
    { severity: 'error', file, line, message, fix: 'Rename or remove one of them.' },
  ]);
}

/** `names` are the headings, in small letters. Nothing comes of a row that repeats them. */
export function rowOf(cells: string[], names: string[], line: number): Row | undefined {
  const cell = (name: string): string => cleanText(cells[names.indexOf(name)] ?? '');
  const mark = (name: string): string | undefined =>
    names.includes(name) ? cell(name).trim() : undefined;
  const key = cell('key').trim();
  if (key.toLowerCase() === 'key') return undefined;
  // People also write "reviewed" under "status", where the export writes "translated".
  const status = stateNamed(cell('status'));
  return {
    line,
    key,
    english: cell('english'),
    translation: cell('translation'),
    origin: cell(originHeading).trim(),
    state: status && status !== 'translated' ? status : mark('state'),
    comment: mark('comment'),
    accept: mark('accept'),
  };
}
