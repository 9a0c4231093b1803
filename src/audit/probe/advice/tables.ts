import type { Violation } from '../../rules.ts';
import { advise, shown } from './advise.ts';
import { ariaName, nameOf } from './names.ts';

const header = 'th, [role=columnheader], [role=rowheader]';

export function checkTables(): Violation[] {
  return [
    ...shown<HTMLTableElement>('table').flatMap((table) => [...checkTable(table)]),
    ...shown(`[role=table]:not(table, :has(${header}))`).map((table) =>
      advise('table-headers', table, 'None of its cells has the role of a header.'),
    ),
  ];
}

function* checkTable(table: HTMLTableElement): Generator<Violation> {
  const rows = [...table.rows].map((row) => [...row.cells]).filter((row) => row.length > 0);
  const headers = rows.flat().filter((cell) => cell.matches(header));
  if (table.matches('[role=presentation], [role=none]')) {
    if (headers.length > 0 || table.caption || table.getAttribute('summary')) {
      yield advise('table-structure', table, 'It is marked as layout, yet has headers or a title.');
    }
    return;
  }
  const problem = structureProblem(table, rows);
  if (problem) yield advise('table-structure', table, problem);
  if (!headers.some(nameOf) && rows.flat().length > 1) {
    yield advise('table-headers', table, 'None of its cells is a header with words in it.');
  }
  if (headers.length > 0 && !hasTitle(table)) {
    yield advise('table-caption', table, 'It has neither a caption nor a name.');
  }
}

function structureProblem(
  table: HTMLTableElement,
  rows: HTMLTableCellElement[][],
): string | undefined {
  const cells = rows.flat();
  if (table.querySelector('table')) return 'It holds another table.';
  if (cells.every((cell) => cell.matches(header))) return 'It has no cells of data.';
  if (cells.some(({ rowSpan }) => rowSpan !== 1)) return undefined;
  const widths = rows.map((row) => row.reduce((sum, { colSpan }) => sum + colSpan, 0));
  return new Set(widths).size > 1 ? 'Its rows differ in their number of columns.' : undefined;
}

/** A figure, or a scrolling region, that holds nothing else names the table too. */
function hasTitle(table: HTMLTableElement): boolean {
  const frame = table.parentElement?.childElementCount === 1 && table.parentElement;
  const figureCaption = table.closest('figure')?.querySelector('figcaption') ?? null;
  return Boolean(
    nameOf(table.caption) || ariaName(table) || nameOf(figureCaption) || (frame && ariaName(frame)),
  );
}
