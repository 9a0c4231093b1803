import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { usualCostKeys } from '#schema/collections/faqs.ts';
import { collections, contentNames } from '#schema/content.ts';
import { splitLanguage } from '#schema/urls.ts';
import { errorAt, schemaLinkOf, type ContentField } from '../content/read-content.ts';
import { isRedirectUrl, readRedirectUrl } from '../content/redirects.ts';
import { checkReferences } from '../content/references.ts';
import { changeFiles, type Write } from '../files/change-files.ts';
import { appendEntry, changeStrings, encodedLike, removeEntry } from '../files/edit-json.ts';
import { pathName, validate, type JsonPath } from '../files/json-file.ts';
import { readText } from '../files/text-file.ts';
import { jsonText } from '../locales/write-locales.ts';
import { stopOnErrors, type Problem } from '../problems.ts';
import { loadProject, type Project } from '../project.ts';
import type { Settings } from '../settings.ts';
import { findRecord } from './find-record.ts';
import { movedKey, moveTexts } from './move-texts.ts';

/** What the page declarations make of a project. */
export type Outline = {
  /** The English path of each page, and whether a release has it. */
  pathsOf: (project: Project) => Map<string, boolean>;
  /** The same for two projects with the same pictures. Throws if two pages share a URL. */
  picturesOf: (project: Project) => Promise<string>;
};

type Request = Outline & {
  root: string;
  settings: Settings;
  collection: string;
  from: string;
  to: string;
};

type Move = { from: string; to: string; isPublished: boolean };

export type Renamed = {
  files: string[];
  moves: Move[];
  isRedrawn: boolean;
  /** The `url` of a page that has one, which no key changes. */
  keptUrl: string | undefined;
};

/** The content files as they will be. */
type Edits = {
  change: (file: string, edit: (text: string) => string) => void;
  texts: Map<string, string>;
};

function startEdits(root: string): Edits {
  const texts = new Map<string, string>();
  function change(file: string, edit: (text: string) => string): void {
    const problems: Problem[] = [];
    const old = texts.get(file) ?? readText(root, file, problems) ?? '';
    stopOnErrors(problems);
    const text = edit(old);
    if (text !== old) texts.set(file, text);
  }
  return { change, texts };
}

/** Each page that is gone, with the page that has the new key in its place. */
function movesBetween(
  before: Map<string, boolean>,
  after: Map<string, boolean>,
  keys: { from: string; to: string },
): Move[] {
  return [...before].flatMap(([from, isPublished]) => {
    const steps = from.split('/');
    const to = steps
      .flatMap((step, at) => (step === keys.from ? steps.with(at, keys.to).join('/') : []))
      .find((path) => after.has(path) && !before.has(path));
    return to && !after.has(from) ? [{ from, to, isPublished }] : [];
  });
}

/** Gives a link its new path, and keeps its language, ending, query and anchor. */
function linkMover(project: Project, settings: Settings, moves: Move[]): (link: string) => string {
  const site = { base: '', languages: project.locales.map(({ language }) => language) };
  return (link) => {
    if (!isRedirectUrl(link)) return link;
    const url = readRedirectUrl(link, settings);
    const { path } = splitLanguage(site, url.path.replace(/\.html$/, ''));
    const move = url.elsewhere ? undefined : moves.find(({ from }) => from === path);
    const at = move ? link.replace(/[?#].*/s, '').lastIndexOf(move.from) : -1;
    return move && at >= 0 ? link.slice(0, at) + move.to + link.slice(at + move.from.length) : link;
  };
}

/** Adds a redirect for each published page that moves, and drops those that now lead to themselves. */
function editRedirects(project: Project, settings: Settings, moves: Move[], edits: Edits): void {
  const { root, content, locate, locales } = project;
  const site = { base: '', languages: locales.map(({ language }) => language) };
  const { file } = locate('redirects', []);
  const pathOf = (typed: string): string => {
    const { path, search } = readRedirectUrl(typed, settings);
    return splitLanguage(site, path.replace(/\.html$/, '')).path + search;
  };
  for (const [index, item] of [...content.redirects.items.entries()].toReversed()) {
    const move = moves.find(({ to }) => to === pathOf(item.from));
    if (!move) continue;
    if (readRedirectUrl(item.to, settings).elsewhere || pathOf(item.to) !== move.to) {
      const place = { collection: 'redirects' as const, path: ['items', index] };
      const message = `"${item.from}" is redirected to "${item.to}", so the page cannot move there.`;
      stopOnErrors([
        errorAt(locate, place, message, 'Take this entry out, or choose another key.'),
      ]);
    }
    edits.change(file, (text) => removeEntry(text, ['items'], index));
  }

  for (const { from, to } of moves.filter(({ isPublished }) => isPublished)) {
    if (!edits.texts.has(file) && !existsSync(join(root, file))) {
      edits.texts.set(file, jsonText({ $schema: schemaLinkOf(root, 'redirects'), items: [] }));
    }
    edits.change(file, (text) => appendEntry(text, 'items', { from, to }));
  }
}

/** Where "aboutCost" names a group of questions. Throws if the new key would change what it covers. */
function costEntry({ content, locate }: Project, { from, to }: Request): number | undefined {
  const { aboutCost, groups } = content.faqs;
  const listed = aboutCost ?? usualCostKeys;
  const { file } = locate('faqs', []);
  const questions = groups.flatMap(({ items }) => items.map(({ key }) => key));
  if (listed.includes(to))
    throw new Error(
      `A course with a price leaves out "${to}" ("aboutCost" in ${file}). Choose another key.`,
    );
  if (!listed.includes(from)) return undefined;
  if (!aboutCost) {
    const usual = listed.filter((key) =>
      [...questions, ...groups.map((each) => each.key)].includes(key),
    );
    throw new Error(
      `A course with a price leaves out "${from}" by its key. Add this above "groups" in ${file}, and rename it again: "aboutCost": ${JSON.stringify(usual)}`,
    );
  }
  if (questions.includes(from)) {
    throw new Error(
      `"aboutCost" in ${file} names both a group and a question "${from}". Take it out of that list, rename the group, and then list both keys.`,
    );
  }
  return aboutCost.indexOf(from);
}

/** Some keys have a meaning of their own, which only the schema of their file knows. */
function checkEdits({ locate }: Project, { texts }: Edits): void {
  const problems: Problem[] = [];
  for (const name of contentNames) {
    const { file } = locate(name, []);
    const text = texts.get(file);
    if (text === undefined) continue;
    const value = JSON.parse(text) as Record<string, unknown>;
    delete value.$schema;
    const lineOf = (path: JsonPath): number => locate(name, path).line;
    validate({ file, value, lineOf }, collections[name], problems);
  }
  stopOnErrors(
    problems.map((problem) => ({
      ...problem,
      message: `With the new key, this file would not load. ${problem.message}`,
      fix: 'Keep the key that it has.',
    })),
  );
}

/** Changes a record's key, and all that names it, in every file or in none. */
export function renameRecord(request: Request): Promise<Renamed> {
  return changeFiles(request.root, (write) => writeRename(request, write));
}

/** Runs inside `changeFiles`. */
export async function writeRename(request: Request, write: Write): Promise<Renamed> {
  const { root, settings, from, to, pathsOf, picturesOf } = request;
  const project = await loadProject(root);
  const { content, fields, locate } = project;
  const { places, textGroup } = findRecord(project, request);
  const [before, pictures] = [pathsOf(project), await picturesOf(project)];

  // Each change is made to the loaded project too, so that the site's own checks can refuse it.
  const values = new Map<string, Map<string, string>>();
  function note(collection: ContentField['collection'], path: JsonPath, value: string): void {
    const { file } = locate(collection, path);
    values.set(file, (values.get(file) ?? new Map<string, string>()).set(pathName(path), value));
  }
  function set(field: ContentField, value: string): void {
    if (value === field.value) return;
    note(field.collection, field.path, value);
    field.value = field.holder[String(field.path.at(-1))] = value;
  }

  const cost = places[0].collection === 'faqs' ? costEntry(project, request) : undefined;
  if (cost !== undefined) note('faqs', ['aboutCost', cost], to);

  const edits = startEdits(root);
  for (const { collection, path, value } of places) {
    const record = value as { key: string; aliases?: string[] };
    record.key = to;
    // A record that has only texts is written as its key alone.
    for (const at of [path, [...path, 'key']]) note(collection, at, to);
    const alias = record.aliases?.findIndex((each) => each.toLowerCase() === to.toLowerCase());
    if (alias === undefined || alias < 0) continue;
    record.aliases?.splice(alias, 1);
    const { file } = locate(collection, path);
    edits.change(file, (text) => removeEntry(text, [...path, 'aliases'], alias));
  }
  const [{ collection, keys }] = places;
  for (const field of keys.length === 0 ? fields : []) {
    const isToList = field.info.type === 'reference' && field.info.to.includes(collection);
    if (isToList && field.value === from) set(field, to);
  }
  stopOnErrors(checkReferences(project));

  const moves = movesBetween(before, pathsOf(project), request);
  const moveLink = linkMover(project, settings, moves);
  const textMove = { from: textGroup + from, to: textGroup + to, moveLink };
  for (const field of fields) {
    if (field.info.type === 'link') set(field, moveLink(String(field.value)));
  }
  for (const [index, claim] of (content.site.confirmedClaims ?? []).entries()) {
    const moved = movedKey(textMove, claim);
    if (moved !== claim) note('site', ['confirmedClaims', index], moved);
  }

  for (const [file, byPath] of values) {
    edits.change(file, (source) =>
      changeStrings(source, { text: (text, path) => byPath.get(pathName(path)) ?? text }),
    );
  }
  editRedirects(project, settings, moves, edits);
  checkEdits(project, edits);
  const isRedrawn = (await picturesOf(project)) !== pictures;
  const files = [...edits.texts, ...moveTexts(root, textMove)];
  write(files.map(([file, text]) => [file, encodedLike(root, file, text)]));
  const page = content.pages.items.find((each) => each === places[0].value);
  return { files: files.map(([file]) => file).sort(), moves, isRedrawn, keptUrl: page?.url };
}
