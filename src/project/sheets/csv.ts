import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { recordNamespaces } from '#schema/declared-fields.ts';
import { interfaceNamespaces } from '#schema/text-keys.ts';
import { readText } from '../files/text-file.ts';
import { limits } from '../limits.ts';
import { statuses } from '../locales/review.ts';
import {
  errorIn,
  ProblemsError,
  stopOnErrors,
  type Explanation,
  type Problem,
} from '../problems.ts';
import { columns, headingsIn, noHeader, noKey, refuseDoubledColumns, rowOf } from './columns.ts';
import {
  readOrigin,
  originHeading,
  stateNamed,
  tooLong,
  type ExportRow,
  type Format,
  type Row,
  type Sheet,
} from './rows.ts';

/** What a spreadsheet would run as a formula, or turn into a date or a shorter number. */
const risky = /^'*(\s*[=+\-@＝＋－＠]|\d+([/:-]\d+)+$|0\d+$)/;

/** An apostrophe keeps a cell as text. One that was already there gets a second, so both return. */
function guardCell(text: string): string {
  return risky.test(text) ? `'${text}` : text;
}

function unguardCell(cell: string): string {
  return cell.startsWith("'") && risky.test(cell) ? cell.slice(1) : cell;
}

/** Users' programs may read these by their place, so every other column comes after them. */
const fixedHeadings = ['key', 'English', 'translation', 'status', 'note', 'page', originHeading];

const csvColumns = [
  ...fixedHeadings.flatMap((name) => columns.filter(({ heading }) => heading === name)),
  ...columns.filter(({ heading }) => !fixedHeadings.includes(heading)),
];

/** Excel needs the byte-order mark to read UTF-8. */
function write(rows: ExportRow[]): string {
  const guarded = [
    csvColumns.map(({ heading }) => heading),
    ...rows.map((row) => csvColumns.map(({ cell }) => guardCell(cell(row)))),
  ];
  return stringify(guarded, {
    bom: true,
    record_delimiter: 'windows',
    // Where Excel splits at semicolons, the quotes still keep a text in one piece.
    quoted_match: /[\n\t;]|^\s|\s$/,
  });
}

const errors = {
  openQuote: {
    message: 'A double quote (") in this row is not closed, or the file is cut short here.',
    fix: 'Save the file again from the spreadsheet. By hand, write a quote inside a cell as "".',
  },
  swallowedRow: {
    message: 'A cell in this row has swallowed the next row: a double quote (") is not closed.',
    fix: 'Close the quote at the end of its text. Write a quote inside a cell as "".',
  },
  spareCells: {
    message: 'This row has more cells than there are headings, so a text may be split in two.',
    fix: 'Put a text that holds a comma or semicolon in double quotes, or head the extra column.',
  },
  splitText: {
    message: 'A text in this row seems to be split in two, and to run on into the next column.',
    fix: 'Put a text that holds a comma or semicolon in double quotes.',
  },
  splitLines: {
    message: 'The translation in this row seems to run on into the next line, which has no key.',
    fix: 'Put a text of several lines in double quotes, or remove that line.',
  },
  cutShort: {
    message: 'The file ends in the middle of this row, so it may be cut short.',
    fix: 'Save or download it again.',
  },
};

const perhapsSplit = {
  severity: 'warning',
  message: 'The cell after this translation may be the rest of it, and is not imported.',
  fix: 'If it is, put the whole text in double quotes. If not, there is nothing to do.',
} as const;

const keyShape = new RegExp(
  `^[\\s"]*(${[...interfaceNamespaces, ...recordNamespaces].join('|')}):[\\w.-]+[\\s"]*$`,
);

type Header = { index: number; delimiter: string; names: string[] };

function findHeader(lines: string[]): Header | undefined {
  for (const [index, line] of lines.entries()) {
    if (!/translation/i.test(line)) continue;
    for (const delimiter of [',', ';', '\t', '|']) {
      const cells = line.toLowerCase().split(delimiter);
      if (!cells.some((cell) => /^[\s"]*key[\s"]*$/.test(cell))) continue;
      const options = { delimiter, relax_quotes: true, trim: true, skip_records_with_error: true };
      const [names = []] = parse(line, options);
      const header = { index, delimiter, names: headingsIn(names) };
      if (header.names.includes('translation')) return header;
    }
  }
  return undefined;
}

const holdsKey = (line: string, { delimiter }: Header): boolean =>
  line.split(delimiter).some((cell) => keyShape.test(cell));

/** The cells of a row, and the row as it was typed. */
type CsvRecord = { record: string[]; raw: string };

function parseRecords(text: string, delimiter: string): CsvRecord[] {
  const records = (relaxed: boolean): CsvRecord[] =>
    // The library's types do not know what `raw` does.
    parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: relaxed,
      trim: true,
      raw: true,
    }) as unknown as CsvRecord[];
  try {
    return records(false);
  } catch (error) {
    // A quote inside a cell that has none around it is harmless. An unclosed one swallows rows.
    if (!(error instanceof CsvError) || error.code !== 'INVALID_OPENING_QUOTE') throw error;
    return records(true);
  }
}

const isStatus = (cell = ''): boolean => statuses.some((status) => status === cell.toLowerCase());

/** Whether a delimiter that was typed without quotes has pushed part of a text to the right. */
function isSplit({ record: cells, raw }: CsvRecord, header: Header, width: number): boolean {
  const { names, delimiter } = header;
  const [at, status] = [names.indexOf('translation'), names.indexOf('status')];
  const isInPlace = isStatus(cells[status]) || stateNamed(cells[status]) !== undefined;
  if (status > at && isInPlace) return false;
  // "translated" is a state too.
  const later = cells.filter((_, column) => column > status && names[column] !== 'state');
  if (status !== -1 && !isInPlace && later.some(isStatus)) return true;
  const [text, next] = cells.slice(at);
  if (!text || !next) return false;
  // A space follows a comma in a sentence. Some people also type one after every cell.
  const isPadded = raw.includes(`${delimiter} ${text}`);
  return cells.length > width || (!isPadded && raw.includes(`${text}${delimiter} ${next}`));
}

/** A mistake of typing CSV by hand, which the parser cannot see, and which would lose text. */
function mistakeIn(
  row: CsvRecord,
  following: CsvRecord | undefined,
  header: Header,
  width: number,
): Explanation | undefined {
  const { record: cells } = row;
  const { names, delimiter } = header;
  const swallows = (cell: string): boolean =>
    cell.includes('\n') &&
    cell.includes(delimiter) &&
    cell.split('\n').some((line) => holdsKey(line, header));
  const isOrigin = (origin: string): boolean => readOrigin({ origin }) !== undefined;
  // A comment may list keys. Had it swallowed an exported row, it would hold an "exported as" too.
  const isComment = (cell: string, column: number): boolean =>
    names[column] === 'comment' &&
    cells.some(isOrigin) &&
    !cell.split('\n').some((line) => line.split(delimiter).some(isOrigin));
  if (cells.some((cell, column) => swallows(cell) && !isComment(cell, column))) {
    return errors.swallowedRow;
  }
  if (cells.some((cell) => cell.length > limits.sheetCellCharacters)) return tooLong;
  if (cells.slice(names.length).some(Boolean)) return errors.spareCells;
  if (isSplit(row, header, width)) {
    // Nothing tells the second half of a text from a remark in a column of the user's own.
    const next = names[names.indexOf('translation') + 1];
    const isOwn = next && !headingsIn(fixedHeadings).includes(next);
    return isOwn && cells.length === names.length ? perhapsSplit : errors.splitText;
  }

  const endsInText = cells.length === names.indexOf('translation') + 1 && cells.at(-1);
  const isFragment = following && following.record.length < names.length;
  if (endsInText && isFragment && !holdsKey(following.raw, header)) return errors.splitLines;
  return undefined;
}

/** The rows of a spreadsheet that have a key, however it was saved. */
function read(file: string): Sheet {
  const problems: Problem[] = [];
  const text = readText('.', file, problems);
  if (text === undefined) throw new ProblemsError(problems);

  const lines = text.split('\n');
  const header = findHeader(lines);
  if (!header) throw new ProblemsError([errorIn(file, noHeader)]);
  const { index, delimiter, names } = header;
  refuseDoubledColumns(file, index + 1, names);

  // A sort can take the headings along, and leave rows above them.
  const start = lines.slice(0, index).some((line) => holdsKey(line, header)) ? 0 : index + 1;
  let all: CsvRecord[];
  try {
    all = parseRecords(lines.slice(start).join('\n'), delimiter);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new ProblemsError([errorIn(file, errors.openQuote, start + 1 + Number(error.records))]);
  }

  const records = all
    .map((row, position) => ({ ...row, line: start + 1 + position }))
    .filter(({ record }) => record.some(Boolean));
  // Some programs end every row with a delimiter.
  const isWide = records.length > 1 && records.every(({ record }) => record.length > names.length);
  const width = isWide ? (records[0]?.record.length ?? 0) : names.length;
  const lastLine = text.endsWith('\n') ? undefined : start + all.length;

  const rows = records.flatMap((row, position): Row[] => {
    const { record: cells, line } = row;
    const found = rowOf(cells.map(unguardCell), names, line);
    if (!found) return [];
    const { key, translation } = found;
    const mistake = mistakeIn(row, records[position + 1], header, width);
    if (mistake) problems.push(errorIn(file, mistake, line));
    if (mistake && mistake !== perhapsSplit) return [];
    if (translation && !key) problems.push(errorIn(file, noKey, line));
    else if (translation && line === lastLine && cells.length < (all[0]?.record.length ?? 0)) {
      problems.push(errorIn(file, errors.cutShort, line));
    }
    return key ? [found] : [];
  });
  stopOnErrors(problems);
  return { file, rows, warnings: problems };
}

export const format: Format = {
  write,
  read,
  advice: 'Fill in the "translation" column, save as "CSV UTF-8", then import it.',
};
