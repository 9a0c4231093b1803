import { stringify } from 'csv-stringify/sync';
import { guardCell } from './cell.ts';

const header = ['key', 'English', 'translation', 'status', 'note', 'page'];

/** Excel needs the byte-order mark to read UTF-8. */
export function sheetText(rows: string[][]): string {
  return stringify([header, ...rows.map((cells) => cells.map(guardCell))], {
    bom: true,
    record_delimiter: 'windows',
    // Where Excel splits at semicolons, the quotes still keep a text in one piece.
    quoted_match: /[\n\t;]|^\s|\s$/,
  });
}
