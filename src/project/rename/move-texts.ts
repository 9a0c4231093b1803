import { baseLanguage } from '#schema/language.ts';
import { changeStrings } from '../files/edit-json.ts';
import { readText } from '../files/text-file.ts';
import { hashOf, readBaseline, readStamp, stampText } from '../locales/baseline.ts';
import { cleanText, readLanguageFolder, splitKey } from '../locales/language-folder.ts';
import { fileBeside, findLanguages } from '../locales/language.ts';
import { childrenOf, nodesIn, readMarkdown } from '../locales/markdown.ts';
import { readMarkEntries } from '../locales/marks.ts';
import { keyedText } from '../locales/write-locales.ts';
import { stopOnErrors, type Problem } from '../problems.ts';

export type TextMove = {
  /** The record's group of texts, as in `courses:items.bdm`. */
  from: string;
  to: string;
  moveLink: (link: string) => string;
};

const isUnder = (group: string, key: string): boolean => `${key}.`.startsWith(`${group}.`);

export const movedKey = ({ from, to }: TextMove, key: string): string =>
  isUnder(from, key) ? to + key.slice(from.length) : key;

/** Changes where the links lead. Their words, and what only looks like a link in code, stay. */
function withMovedLinks(text: string, { moveLink }: TextMove): string {
  if (!/\][(:]/.test(text)) return text;
  return nodesIn(readMarkdown(text).root).reduceRight((result, node) => {
    if (node.type !== 'link' && node.type !== 'definition') return result;
    const url = moveLink(node.url);
    if (url === node.url) return result;
    const start = (childrenOf(node).at(-1)?.position?.end ?? node.position?.start)?.offset ?? 0;
    const end = node.position?.end.offset ?? 0;
    // What follows the path is kept as it is typed, with any escapes.
    const part = result
      .slice(start, end)
      .replace(/(?<=\][(:]\s*<?)[^\s<>()?#]+/, () => url.replace(/[?#].*/s, ''));
    return result.slice(0, start) + part + result.slice(end);
  }, text);
}

/** For each text that changed, by its key, its hash before and after. */
type Rehashed = Map<string, [before: string, after: string]>;

function movedFile(source: string, namespace: string, move: TextMove, hashes: Rehashed): string {
  const startOf = (path: unknown[]): string =>
    `${namespace}:${path.map((step) => `${String(step)}.`).join('')}`;
  return changeStrings(source, {
    // One name may hold several steps, as "items.bdm.name" does.
    name(name, path) {
      const start = startOf(path);
      if (start.length >= move.from.length) return name;
      return movedKey(move, start + name).slice(start.length);
    },
    text(text, path) {
      const moved = withMovedLinks(text, move);
      const hashIn = (each: string): string => hashOf([cleanText(each)]);
      if (moved !== text) hashes.set(startOf(path).slice(0, -1), [hashIn(text), hashIn(moved)]);
      return moved;
    },
  });
}

/** An empty group or an empty text would double the name just as a written one would. */
function hasName(source: string, namespace: string, group: string): boolean {
  let isFound = false;
  changeStrings(source, {
    name(name, path) {
      isFound ||= isUnder(group, `${namespace}:${[...path, name].join('.')}`);
      return name;
    },
    text: (text) => text,
  });
  return isFound;
}

/**
 * The new text of each locale file, baseline and review file that changes, in every language's folder, published
 * or not. A translation stays as current, or as outdated, as it was.
 */
export function moveTexts(root: string, move: TextMove): [file: string, text: string][] {
  const problems: Problem[] = [];
  const changed: [string, string][] = [];
  const hashes = new Map<string, Rehashed>();
  const own = splitKey(move.from).namespace;
  const languages = [...findLanguages(root, [])].map(([tag, path]) => ({ tag, path }));

  for (const language of languages) {
    const { files, unreadable, entries } = readLanguageFolder(root, language, []);
    const rehashed: Rehashed = new Map();
    hashes.set(language.tag, rehashed);
    // The project has loaded, so a file that cannot be read is none that the site uses.
    for (const [namespace, file] of [...files].filter(([name]) => !unreadable.has(name))) {
      const source = readText(root, file, problems) ?? '';
      if (namespace === own && hasName(source, namespace, move.to)) {
        const [, entry] = [...entries].find(([key]) => isUnder(move.to, key)) ?? [];
        problems.push({
          severity: 'error',
          file,
          ...entry?.place(),
          key: move.to,
          message: 'There are texts under the new key already, and they would be lost.',
          fix: 'Remove them, or choose another key. For translations of a removed record, run: npm run locales -- sync --prune',
        });
      }
      const text = movedFile(source, namespace, move, rehashed);
      if (text !== source) changed.push([file, text]);
    }
  }

  for (const language of languages) {
    const movedStamp = (text: string, key: string): string => {
      const stamp = readStamp(text);
      const rehash = (tag: string, hash: string): string => {
        const [before, after = hash] = hashes.get(tag)?.get(key) ?? [];
        return hash === before ? after : hash;
      };
      if (!stamp) return text;
      return stampText({
        englishHash: rehash(baseLanguage, stamp.englishHash),
        translationHash: rehash(language.tag, stamp.translationHash),
        english: stamp.english && withMovedLinks(stamp.english, move),
      });
    };
    const moveEntries = <Value>(
      kind: 'baseline' | 'review',
      read: (root: string, file: string, problems: Problem[]) => Map<string, Value>,
      moved: (value: Value, key: string) => Value,
    ): void => {
      const file = fileBeside(root, language, kind);
      const old = [...read(root, file, problems)];
      const text = keyedText(
        old
          .filter(([key]) => !isUnder(move.to, key))
          .map(([key, value]) => [movedKey(move, key), moved(value, key)]),
      );
      if (text !== keyedText(old)) changed.push([file, text]);
    };
    moveEntries('baseline', readBaseline, movedStamp);
    moveEntries('review', readMarkEntries, (entry, key) => ({
      ...entry,
      stamp: entry.stamp && movedStamp(entry.stamp, key),
    }));
  }
  stopOnErrors(problems);
  return changed;
}
