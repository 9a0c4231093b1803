import { didYouMean } from '#project/spelling.ts';
import type { SitePage } from './discover.ts';
import { restState } from './states/state.ts';
import { states } from './states/states.ts';
import { readAddress, withoutQuery } from './urls.ts';

/** What a run is asked to audit. An empty list does not narrow it. */
export type Selection = {
  all: boolean;
  pages: string[];
  languages: string[];
  states: string[];
  widths: number[];
  shard?: Shard;
};

/** One of `total` equal parts of a run, counted from 1. */
export type Shard = { number: number; total: number };

export type SelectionOptions = { all?: boolean; shard?: string } & Partial<
  Record<'page' | 'language' | 'state' | 'width', string[]>
>;

const [leastWidth, mostWidth] = [100, 7680];

function readShard(text: string): Shard {
  const [number = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (number >= 1 && number <= total) return { number, total };
  throw new Error('--shard takes one part of so many, counted from 1, as in 1/4.');
}

/** Refuses what no site could offer. Pages and languages are checked once the site is known. */
export function select(options: SelectionOptions): Selection {
  const { all = false, page = [], language = [], state = [], width = [] } = options;
  const widths = [...new Set(width.map((px) => Number(px.replace(/\s*px$/i, ''))))];
  if (!widths.every((px) => Number.isInteger(px) && px >= leastWidth && px <= mostWidth)) {
    throw new Error(`--width takes whole pixels, from ${leastWidth} to ${mostWidth}, as in 375.`);
  }
  const known = [restState, ...states.map(({ name }) => name)];
  const unknown = state.find((name) => !known.includes(name));
  if (unknown) {
    throw new Error(`There is no state "${unknown}". The states are ${known.join(', ')}.`);
  }
  const shard = options.shard === undefined ? undefined : readShard(options.shard);
  return { all, pages: page.map(readAddress), languages: language, states: state, widths, shard };
}

/** The pages that the selection names. It refuses a page or language that the site lacks. */
export function selectPages(pages: SitePage[], selection: Selection): SitePage[] {
  for (const name of selection.languages) {
    if (pages.some((page) => isInLanguage(page, name))) continue;
    const known = [...new Set(pages.map(({ language }) => language))].join(', ');
    throw new Error(`The site has no language "${name}". It has ${known}.`);
  }
  const paths = pages.map(({ path }) => path);
  for (const name of selection.pages) {
    if (pages.some((page) => hasPath(page, name))) continue;
    const hint = didYouMean(name, paths);
    throw new Error(`The site has no page "${name}". ${hint}Give its path, as in /training.`);
  }
  return pages.filter(
    (page) =>
      allows(selection.pages, (name) => hasPath(page, name)) &&
      allows(selection.languages, (name) => isInLanguage(page, name)),
  );
}

function allows<Value>(asked: Value[], matches: (value: Value) => boolean): boolean {
  return asked.length === 0 || asked.some(matches);
}

function hasPath({ path, englishPath }: SitePage, name: string): boolean {
  return [path, withoutQuery(path), englishPath].includes(name);
}

function isInLanguage({ language }: SitePage, name: string): boolean {
  return name.toLowerCase() === language.toLowerCase();
}
