import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { recordNamespaces } from '#schema/declared-fields.ts';
import { withoutPlural } from '#schema/text-keys.ts';
import { readContent } from '../content/read-content.ts';
import { changeFiles, type Write } from '../files/change-files.ts';
import type { NewFiles } from '../files/journal.ts';
import { editedFile } from '../files/rewrite-json.ts';
import { stopOnErrors, type Problem } from '../problems.ts';
import { stampText, type Baseline } from './baseline.ts';
import { namespaceFile, splitKey, type LanguageFolder } from './language-folder.ts';
import { fileBeside } from './language.ts';
import type { MarkFile } from './marks.ts';
import { openLanguage, openLanguages, readLocales, type Translation } from './read-locales.ts';
import { stampOf, type Review, type ReviewedText } from './review.ts';

type Tree = { [name: string]: string | Tree };

export function jsonText(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A leftover text may stand where English now has a group. Dotted names then keep both. */
function insertText(tree: Tree, [name = '', ...rest]: string[], text: string): void {
  const taken = tree[name];
  if (rest.length > 0 && typeof taken !== 'string') {
    insertText((tree[name] ??= Object.create(null) as Tree) as Tree, rest, text);
    return;
  }
  if (rest.length === 0 && typeof taken === 'object') {
    for (const [child, value] of Object.entries(taken)) tree[`${name}.${child}`] = value;
  }
  tree[[name, ...rest].join('.')] = text;
}

/** The files of the namespaces that hold `changedKeys`. New texts come in the order of English. */
export function namespaceFiles(
  root: string,
  folder: LanguageFolder,
  { texts, unused }: Pick<Review, 'texts' | 'unused'>,
  changedKeys: string[],
): NewFiles {
  const trees = new Map(
    changedKeys.map((key) => [splitKey(key).namespace, Object.create(null) as Tree]),
  );
  for (const key of [...texts.flatMap(({ slots }) => slots.map((slot) => slot.key)), ...unused]) {
    const { namespace, path } = splitKey(key);
    const tree = trees.get(namespace);
    const entry = folder.entries.get(key);
    if (tree && entry) insertText(tree, path, entry.text);
  }
  return [...trees].flatMap(([namespace, tree]) =>
    editedFile(root, namespaceFile(folder, namespace), () => tree),
  );
}

/** In the order of its keys, so that a change to one text is a change to one place. */
export function keyedText(entries: Iterable<[string, unknown]>): string {
  return jsonText(
    Object.fromEntries([...entries].sort(([one], [other]) => (one < other ? -1 : 1))),
  );
}

/** None until a text has something to record. */
export function reviewFile(root: string, folder: LanguageFolder, { entries }: MarkFile): NewFiles {
  const file = fileBeside(root, folder, 'review');
  return entries.size > 0 || existsSync(join(root, file)) ? [[file, keyedText(entries)]] : [];
}

/** Stamps every current translation. Outdated and leftover ones keep the stamps that they have. */
export function baselineFile(
  root: string,
  folder: LanguageFolder,
  texts: ReviewedText[],
  old: Baseline,
): NewFiles[number] {
  const written = [...folder.entries].filter(([, { text }]) => text);
  const writtenKeys = new Set(written.map(([key]) => withoutPlural(key)));
  const baseline = new Map([...old].filter(([key]) => writtenKeys.has(key)));
  for (const text of texts) {
    if (text.status === 'translated') baseline.set(text.source.key, stampText(stampOf(text)));
  }
  return [fileBeside(root, folder, 'baseline'), keyedText(baseline)];
}

/** Starts a language, with an empty place for every text. */
export function addLanguage(root: string, name: string): Promise<Translation> {
  return changeFiles(root, (write) => writeLanguage(root, name, write));
}

/** Runs inside `changeFiles`. */
export function writeLanguage(root: string, name: string, write: Write): Translation {
  const { translation, isNew } = openLanguage(root, name);
  const { language, folder, texts } = translation;
  if (!isNew) throw new Error(`${folder.path} is already there, and was left as it is.`);

  const keys = texts.flatMap(({ slots }) => slots.map(({ key }) => key));
  const place = (): { file: string } => ({ file: folder.path });
  for (const key of keys) folder.entries.set(key, { text: '', place });
  write(namespaceFiles(root, folder, translation, keys));
  const settings = fileBeside(root, folder, 'settings');
  if (!existsSync(join(root, settings))) {
    write([[settings, jsonText({ name: language.name, direction: language.direction })]]);
  }
  return translation;
}

/** A mistyped key is an error, and holds a translation that is still wanted, so it stays. */
function leftoversOf({ unused, problems }: Translation): string[] {
  const errors = problems.filter(({ severity }) => severity === 'error');
  const mistyped = new Set(errors.map(({ key }) => key));
  return unused.filter((key) => !mistyped.has(key));
}

/** Records every current translation. `prune` also deletes those that English no longer has. */
export function syncBaselines(
  root: string,
  name: string | undefined,
  { prune }: { prune?: boolean },
): Promise<(Translation & { removed: { key: string; text: string }[] })[]> {
  return changeFiles(root, (write) => {
    const contentProblems: Problem[] = [];
    const locales = readLocales(root, readContent(root, contentProblems));
    const emptied = locales.english.emptied.map((problem): Problem => ({
      ...problem,
      severity: 'error',
      message: 'This file is empty, so nothing is pruned: its translations may still be wanted.',
    }));
    return openLanguages(locales, name).map((translation) => {
      const { folder, texts, baseline, marks } = translation;
      const leftovers = prune ? leftoversOf(translation) : [];
      // English may have lost a text by mistake, and only the records can tell.
      if (prune) stopOnErrors([...locales.recordProblems, ...emptied]);
      if (leftovers.some((key) => recordNamespaces.has(splitKey(key).namespace))) {
        stopOnErrors(contentProblems);
      }
      const removed = leftovers.map((key) => ({ key, text: folder.entries.get(key)?.text ?? '' }));
      for (const key of leftovers) folder.entries.delete(key);
      const gone = leftovers.map(withoutPlural);
      for (const key of gone) if (!locales.english.sources.has(key)) marks.entries.delete(key);
      if (gone.length > 0) write(reviewFile(root, folder, marks));
      write(namespaceFiles(root, folder, translation, leftovers));
      write([baselineFile(root, folder, texts, baseline)]);
      return { ...translation, removed: removed.filter(({ text }) => text) };
    });
  });
}
