import { resolve } from 'node:path';
import { baseLanguage } from '#schema/language.ts';
import { interfaceNamespaces, withoutPlural } from '#schema/text-keys.ts';
import list from '../../../schema/json/interface-texts.json' with { type: 'json' };
import type { ContentFolder } from '../content/read-content.ts';
import { stopOnErrors, type Problem } from '../problems.ts';
import { packageFolder } from '../settings.ts';
import {
  lostFile,
  readLanguageFolder,
  splitKey,
  writtenNamespaces,
  type LanguageFolder,
} from './language-folder.ts';
import { placeholdersIn } from './text-checks.ts';

/**
 * The texts that the code asks for, each with the placeholders that it fills in besides `firm`.
 * English declares them, but in the checkout the owner edits that very English. So `npm run schemas`
 * keeps this list of it, to tell what an edit has lost.
 */
export const interfaceTexts = new Map<string, string[]>(Object.entries(list));

function readPackageTexts(tag: string, problems: Problem[]): LanguageFolder {
  const place = { tag, path: `locales/${tag}`, namespaces: [...interfaceNamespaces] };
  return readLanguageFolder(packageFolder, place, problems);
}

const packageFolders = new Map<string, LanguageFolder>();

/** The package's own interface texts in a language. They stay the same while a program runs. */
export function packageTexts(tag: string): LanguageFolder {
  const folder = packageFolders.get(tag) ?? readPackageTexts(tag, []);
  packageFolders.set(tag, folder);
  return folder;
}

/** What `interfaceTexts` is made from. */
export function listInterfaceTexts(): Record<string, string[]> {
  const problems: Problem[] = [];
  const { entries } = readPackageTexts(baseLanguage, problems);
  stopOnErrors(problems);
  const texts: Record<string, string[]> = {};
  for (const [fullKey, { text }] of entries) {
    const key = withoutPlural(fullKey);
    const names = [...(texts[key] ?? []), ...placeholdersIn(text).map(({ name }) => name)];
    texts[key] = [...new Set(names)].filter((name) => name !== 'firm');
  }
  return texts;
}

/** Only the standard menu names these. Those that navigation.json names are checked with it. */
const standardMenuLabels = ['common:nav.about', 'common:nav.more', 'common:nav.servicesMenu'];

/** One error for each file that is gone, and for each text or whole group that a file has lost. */
export function missingInterfaceTexts(
  english: LanguageFolder,
  { content: { navigation } }: Pick<ContentFolder, 'content'>,
): Problem[] {
  const groupsOf = (key: string): string[] => {
    const { namespace, path } = splitKey(key);
    return path.map((_, index) => `${namespace}:${path.slice(0, index + 1).join('.')}`);
  };
  const keys = [...english.entries.keys()].map(withoutPlural);
  const present = new Set(keys.flatMap(groupsOf));
  const spare = navigation && !navigation.menu ? [] : standardMenuLabels;
  const needed = [...interfaceTexts.keys()].filter((key) => !spare.includes(key));
  const missing = needed.flatMap((key) => groupsOf(key).find((group) => !present.has(group)) ?? []);
  const problems = [...new Set(missing)].flatMap((key): Problem[] => {
    const { namespace, path } = splitKey(key);
    const file = english.files.get(namespace);
    if (!file || english.unreadable.has(namespace)) return lostFile(english, namespace);
    const names = path.map((name) => `"${name}"`);
    const where = names.length > 1 ? ` under ${names.slice(0, -1).join(' > ')}` : '';
    const what = interfaceTexts.has(key) ? 'text' : 'group of texts';
    const fix = `Put ${names.at(-1)} back${where}, spelt just so. Its words are yours to change.`;
    return [{ severity: 'error', file, key, message: `The site needs this ${what}.`, fix }];
  });
  for (const key of missing) english.unreadable.add(splitKey(key).namespace);
  return problems;
}

/**
 * Sees that English has every interface text. An upgrade may name some that a project of its own
 * has never had: those come from the package, and their keys are returned.
 */
export function completeInterface(
  root: string,
  english: LanguageFolder,
  content: ContentFolder,
  problems: Problem[],
): { borrowed: Set<string>; emptied: Problem[] } {
  const isCheckout = resolve(root) === packageFolder;
  const emptied: Problem[] = [];
  const listed = new Set([...english.entries.keys()].map((key) => splitKey(key).namespace));
  const written = writtenNamespaces(english);
  for (const namespace of interfaceNamespaces) {
    const file = english.files.get(namespace);
    if (!file || written.has(namespace) || english.unreadable.has(namespace)) continue;
    if (isCheckout || listed.has(namespace)) problems.push(...lostFile(english, namespace));
    else {
      const message = "This file is empty, so the site shows Afara's own English texts.";
      emptied.push({
        severity: 'warning',
        file,
        message,
        fix: 'Restore it from an earlier copy, or delete it.',
      });
    }
  }

  problems.push(...emptied);

  const borrowed = new Set<string>();
  if (isCheckout) {
    problems.push(...missingInterfaceTexts(english, content));
    return { borrowed, emptied };
  }
  for (const [key, { text }] of packageTexts(baseLanguage).entries) {
    if (english.entries.has(key) || english.unreadable.has(splitKey(key).namespace)) continue;
    english.entries.set(key, { text, place: () => ({ file: english.path }) });
    borrowed.add(withoutPlural(key));
  }
  return { borrowed, emptied };
}
