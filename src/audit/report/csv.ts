import { stringify } from 'csv-stringify/sync';
import type { PastEntry, PastGroup } from '../gate/files.ts';
import {
  nameCriteria,
  namePlace,
  nameWaiver,
  pageUrl,
  statusOf,
  type Entry,
  type Report,
} from './report.ts';

const columns = [
  'Kind',
  'Status',
  'Severity',
  'Finding',
  'Rule',
  'Title',
  'Criteria',
  'URL',
  'Pages',
  'Where',
  'Selector',
  'HTML',
  'Detail',
  'Fix',
  'Waiver reason',
  'Waiver expires',
] as const;

type Row = Partial<Record<(typeof columns)[number], string | number>>;

/** Excel breaks the row at a cell of more than 32,767 characters. */
const longestCell = 32_000;

/** Where lists are written with semicolons, Excel starts a cell at each, and at a line's end. */
function cell(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const safe = line.replace(/;(?=[ "]*[=+@-])/g, ";'");
  return safe.length > longestCell ? `${safe.slice(0, longestCell)}…` : safe;
}

/** A row for each finding and each waiver, then for what the run left out. */
export function csvReport(report: Report): string {
  const { violations, undecided, advice, baseline, waivers = [], unreached, skipped } = report;
  const rowsOf = <Item extends PastEntry & Pick<Entry, 'waiver'>>(
    Kind: string,
    groups: { rule: PastGroup['rule']; entries: Item[] }[] = [],
    status: (entry: Item) => string | undefined,
  ): Row[] =>
    groups.flatMap(({ rule, entries }) =>
      entries.map((entry) => ({
        Kind,
        Status: status(entry),
        Severity: rule.severity,
        Finding: entry.id,
        Rule: rule.id,
        Title: rule.title,
        Criteria: nameCriteria(rule),
        URL: pageUrl(report, entry.places[0]?.address ?? '/'),
        Pages: new Set(entry.places.map(({ address }) => address)).size,
        Where: entry.places.map(namePlace).join(' | '),
        Selector: entry.selector,
        HTML: entry.html,
        Detail: entry.detail,
        Fix: rule.mend,
        'Waiver reason': entry.waiver?.reason,
        'Waiver expires': entry.waiver?.expires,
      })),
    );
  const rows: Row[] = [
    ...rowsOf('violation', violations, statusOf),
    ...rowsOf('undecided', undecided, statusOf),
    ...rowsOf('advice', advice, statusOf),
    ...rowsOf('baseline', baseline?.fixed, () => 'fixed'),
    ...rowsOf('baseline', baseline?.notChecked, () => 'not checked'),
    ...waivers.map((waiver) => ({
      Kind: 'waiver',
      Status: waiver.status,
      Detail: nameWaiver(waiver),
      'Waiver reason': waiver.reason,
      'Waiver expires': waiver.expires,
    })),
    ...unreached.map((each) => ({ Kind: 'not reached', Where: each.subject, Detail: each.reason })),
    ...skipped.map(({ reason, subjects }) => ({
      Kind: 'skipped',
      Pages: subjects.length,
      Where: subjects.join(' | '),
      Detail: reason,
    })),
  ];
  return stringify(rows, {
    columns,
    header: true,
    // Without the mark, Excel does not read UTF-8.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    cast: { string: cell },
  });
}
