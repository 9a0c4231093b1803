import { statSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import writeWorkbook, { type CellObject, type Feature } from 'write-excel-file/node';
import {
  getCellAddress,
  getOrderOfSiblings,
  insertElementMarkupAccordingToOrderOfSiblings,
} from 'write-excel-file/utility';
import type { Language } from '#schema/language.ts';
import { readBytes } from '../files/reads.ts';
import { limits } from '../limits.ts';
import { states } from '../locales/marks.ts';
import {
  errorIn,
  ProblemsError,
  stopOnErrors,
  type Explanation,
  type Problem,
} from '../problems.ts';
import {
  columns,
  excelCellLength,
  headingsIn,
  noHeader,
  noKey,
  refuseDoubledColumns,
  rowOf,
} from './columns.ts';
import type { ExportRow, Format, Sheet } from './rows.ts';

const textCell: CellObject = {
  type: String,
  format: '@',
  wrap: true,
  align: 'left',
  alignVertical: 'top',
  borderStyle: 'thin',
  borderColor: '#D0D0D8',
};

/** A workbook takes "_x0041_" for the letter A, and the library does not guard against it. */
const asWritten = (text: string): string => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

/** What the library has no option for: each cell's direction, filters, and the list of states. */
function extras<Content>(rowCount: number): Feature<Content> {
  const state = columns.findIndex(({ heading }) => heading === 'state');
  const stateCells = `${getCellAddress(1, state)}:${getCellAddress(Math.max(1, rowCount), state)}`;
  const elements = [
    `<autoFilter ref="A1:${getCellAddress(rowCount, columns.length - 1)}"/>`,
    `<dataValidations count="1"><dataValidation type="list" allowBlank="1" sqref="${stateCells}"><formula1>"${states.join()}"</formula1></dataValidation></dataValidations>`,
  ];
  const sheet = 'xl/worksheets/sheet{id}.xml';
  const order = getOrderOfSiblings(sheet, 'worksheet') ?? [];
  const insert = (xml: string, element: string): string =>
    insertElementMarkupAccordingToOrderOfSiblings(xml, element, order, 'worksheet');
  return {
    files: {
      transform: {
        [sheet]: { transform: (xml) => elements.reduce(insert, xml) },
        'xl/styles.xml': {
          transform: (xml) =>
            xml
              .replaceAll('horizontal="left"', '$& readingOrder="1"')
              .replaceAll('horizontal="right"', '$& readingOrder="2"'),
        },
      },
    },
  };
}

function write(rows: ExportRow[], { tag, direction }: Language): Promise<Buffer> {
  const rightToLeft = direction === 'rtl';
  const header = columns.map(({ heading }): CellObject => ({
    ...textCell,
    value: heading,
    fontWeight: 'bold',
    textColor: '#FFFFFF',
    backgroundColor: '#23255E',
  }));
  const body = rows.map((row) =>
    columns.map(({ cell, isOpen, isTranslated }): CellObject => ({
      ...textCell,
      value: asWritten(cell(row)),
      ...(isOpen && { backgroundColor: '#FFF9E5' }),
      ...(isTranslated && rightToLeft && { align: 'right' }),
    })),
  );
  return writeWorkbook(
    [header, ...body],
    {
      sheet: tag,
      columns: columns.map(({ width }) => ({ width })),
      stickyRowsCount: 1,
      rightToLeft,
    },
    { fontSize: 11, features: [extras(rows.length)] },
  ).toBuffer();
}

const errors = {
  tooLarge: {
    message: `This workbook is larger than ${limits.textFileMegabytes} MB, or ${limits.unpackedWorkbookMegabytes} MB unpacked: far more than all the texts of the site.`,
    fix: 'Check that it is the right file.',
  },
  unreadable: {
    message:
      'This is not a whole .xlsx workbook. It may be cut short, have a password, or be another kind of file under this name.',
    fix: 'Save it again as "Excel Workbook (.xlsx)", without a password.',
  },
  twoSheets: (names: string[]): Explanation => ({
    message: `The sheets "${names.join('" and "')}" both have the headings, so it is unclear which one to read.`,
    fix: 'Remove one of them, or its heading "key".',
  }),
  notText: {
    message:
      'The spreadsheet has turned this translation into a date, a fraction or a truth value.',
    fix: 'Format the cell as text, and type it again.',
  },
};

/** The library reads a cell that shows "#NAME?" as empty, and its translation would pass unnoticed. */
function withErrorsAsText(bytes: Uint8Array): Buffer {
  const parts = unzipSync(bytes);
  for (const [name, part] of Object.entries(parts)) {
    if (!name.startsWith('xl/worksheets/')) continue;
    parts[name] = strToU8(strFromU8(part).replace(/(<(?:\w+:)?c [^>]*\bt=)"e"/g, '$1"str"'));
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

async function sheetsIn(file: string): ReturnType<typeof readWorkbook> {
  if (statSync(file).size > limits.textFileMegabytes * 1e6)
    throw new ProblemsError([errorIn(file, errors.tooLarge)]);
  const bytes = readBytes(file);
  let unpacked = 0;
  try {
    // Only lists the parts.
    unzipSync(bytes, { filter: ({ originalSize }) => ((unpacked += originalSize), false) });
    if (unpacked <= limits.unpackedWorkbookMegabytes * 1e6)
      return await readWorkbook(withErrorsAsText(bytes), { trim: false });
  } catch {
    throw new ProblemsError([errorIn(file, errors.unreadable)]);
  }
  throw new ProblemsError([errorIn(file, errors.tooLarge)]);
}

const cellText = (value: unknown): string =>
  typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);

async function read(file: string): Promise<Sheet> {
  const tables = (await sheetsIn(file)).flatMap(({ sheet, data }) => {
    const texts = data.map((values) => values.map((value) => cellText(value)));
    const at = texts
      .map(headingsIn)
      .findIndex((names) => names.includes('key') && names.includes('translation'));
    return at === -1 ? [] : { sheet, data, texts, at };
  });
  const [table, other] = tables;
  if (!table) throw new ProblemsError([errorIn(file, noHeader)]);
  if (other) throw new ProblemsError([errorIn(file, errors.twoSheets([table.sheet, other.sheet]))]);

  const names = headingsIn(table.texts[table.at] ?? []);
  refuseDoubledColumns(file, table.at + 1, names);
  const problems: Problem[] = [];
  const rows = table.texts.flatMap((cells, index) => {
    const row = rowOf(cells, names, index + 1);
    // A sort can leave rows above the headings, but so may a title stand there.
    if (!row || (index < table.at && !/^\w+:\S+$/.test(row.key))) return [];
    const value = table.data[index]?.[names.indexOf('translation')];
    if (row.translation && typeof value !== 'string' && !Number.isSafeInteger(value))
      problems.push(errorIn(file, errors.notText, row.line));
    if (row.translation && !row.key) problems.push(errorIn(file, noKey, row.line));
    return row.key ? row : [];
  });
  stopOnErrors(problems);
  return { file, rows, warnings: [] };
}

export const format: Format = {
  write,
  read,
  longest: excelCellLength,
  advice: 'Fill in the "translation" column, save the workbook, then import it.',
};
