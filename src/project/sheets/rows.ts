import type { Language } from '#schema/language.ts';
import { limits } from '../limits.ts';
import { hashOf } from '../locales/baseline.ts';
import { kindsNamed, states, type Marks, type State, type WarningKind } from '../locales/marks.ts';
import type { Explanation, Problem } from '../problems.ts';

const markNames = ['state', 'comment', 'accept'] as const;

/** What a translator says about a text, as it is typed. */
export type MarkCells = Record<(typeof markNames)[number], string>;

/** One text of a sheet, whatever the format of its file. A mark is absent if its column is. */
export type Row = Partial<MarkCells> & {
  /** As the spreadsheet numbers it, where a cell of several lines is one row. In XLIFF, the line. */
  line: number;
  key: string;
  english: string;
  translation: string;
  /** What `originOf` wrote. Empty in a row that was typed in, or exported by release 1. */
  origin: string;
};

/** `tag` is the language that the file as a whole says it is in. */
export type Sheet = { file: string; rows: Row[]; warnings: Problem[]; tag?: string };

/** All that an export tells a translator about one text, or about one form of a plural. */
export type ExportRow = Omit<Row, 'line'> &
  MarkCells & {
    status: string;
    note: string;
    limit: number | undefined;
    page: string;
    isSample: boolean;
    /** Of an outdated text, if it was recorded. */
    earlierEnglish: string;
    changes: string;
    /** The translation that the same English has elsewhere. */
    suggestion: string;
    warnings: string;
  };

/** A kind of file that texts travel in. */
export type Format = {
  write: (rows: ExportRow[], language: Language) => Promise<Uint8Array> | string;
  read: (file: string) => Promise<Sheet> | Sheet;
  /** The most characters that it can hold of one text. */
  longest?: number;
  /** What to do with an export. */
  advice: string;
};

export const tooLong: Explanation = {
  message: `A text here is longer than ${limits.sheetCellCharacters.toLocaleString('en')} characters.`,
  fix: 'Shorten it, or write it in the language’s own file.',
};

export const originHeading = 'exported as';

export function markCells({ state, comment, accepted }: Marks): MarkCells {
  return { state: state ?? '', comment, accept: accepted.join(', ') };
}

export function stateNamed(cell = ''): State | undefined {
  const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  return states.find((state) => letters(state) === letters(cell));
}

/** The warnings that an "accept" cell names. Nothing, if it is no answer. */
export function kindsIn(cell: string, all: () => WarningKind[]): WarningKind[] | undefined {
  if (/^(yes|y|x|ok|all|true|accept(ed)?)$/i.test(cell)) return all();
  return /^(no|false)$/i.test(cell) ? [] : kindsNamed(cell);
}

/** A spreadsheet may drop the quotes that protect spaces at either end. */
export const translationHash = (text: string): string => hashOf([text.trim()]);

export const englishHash = (text: string): string => hashOf([text.replace(/\s+/g, ' ').trim()]);

export const markHash = (cell: string): string => englishHash(cell).slice(0, 5);

/**
 * The language of a row, and what its texts and marks were. Each row has its own, so that it survives
 * sorting and pasting. It starts with a letter, so no spreadsheet takes it for a number or a time.
 */
export function originOf(tag: string, row: Omit<Row, 'line' | 'origin'> & MarkCells): string {
  const marks = markNames.map((name) => markHash(row[name])).join('');
  return `${tag}:${englishHash(row.english)}:${translationHash(row.translation)}:${marks}`;
}

/** Each but the tag is a hash. A sheet from before there were marks has none for them. */
type Origin = Partial<MarkCells> & { tag: string; english: string; translation: string };

export function readOrigin({ origin }: Pick<Row, 'origin'>): Origin | undefined {
  const [, tag, english, translation, state, comment, accept] =
    /^([a-z][\w-]+):(\w{8}):(\w{8})(?::(\w{5})(\w{5})(\w{5}))?$/.exec(origin) ?? [];
  if (!tag || !english || !translation) return undefined;
  return { tag, english, translation, state, comment, accept };
}

/** The hash of the English that a row's translator had in front of them, if the row tells. */
export function seenEnglish(row: Row): string | undefined {
  return readOrigin(row)?.english ?? (row.english ? englishHash(row.english) : undefined);
}
