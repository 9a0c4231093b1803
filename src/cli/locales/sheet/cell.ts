/** What a spreadsheet would run as a formula, or turn into a date or a shorter number. */
const risky = /^'*(\s*[=+\-@＝＋－＠]|\d+([/:-]\d+)+$|0\d+$)/;

/** An apostrophe keeps a cell as text. One that was already there gets a second, so both return. */
export function guardCell(text: string): string {
  return risky.test(text) ? `'${text}` : text;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && risky.test(cell) ? cell.slice(1) : cell;
}
