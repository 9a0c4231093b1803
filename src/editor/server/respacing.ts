// Switching Markdown changes how paragraphs are parted, and no word. The translations follow suit.
import { baseLanguage } from '#schema/language.ts';
import { linesOf } from '#i18n/split.ts';
import type { NewFiles } from '#project/files/journal.ts';
import { hashOf, readBaseline, readStamp, stampText } from '#project/locales/baseline.ts';
import {
  cleanText,
  readLanguageFolder,
  type LanguageFolder,
} from '#project/locales/language-folder.ts';
import { fileBeside, findLanguages } from '#project/locales/language.ts';
import { readMarkEntries } from '#project/locales/marks.ts';
import { keyedText } from '#project/locales/write-locales.ts';
import { withEmptyLines, withJoinedLines } from '../shared/paragraphs.ts';
import { isSame, textOf, valueAt, type Value } from '../shared/values.ts';
import { textFiles } from './edits.ts';
import { slotsIn, type Form } from './form-values.ts';
import type { Entry } from './written.ts';

/** A record's `format` holds for the records in it too. */
function longTextsIn(form: Form, value: Value): Map<string, { text: string; isMarkdown: boolean }> {
  const slots = slotsIn(form, value).filter(({ format }) => format === 'paragraphs');
  return new Map(
    slots.map(({ key, path }) => {
      const formats = path.map((_, depth) => valueAt(value, [...path.slice(0, depth), 'format']));
      const text = textOf(valueAt(value, path));
      return [key, { text, isMarkdown: formats.includes('markdown') }];
    }),
  );
}

/** An English text before and after. `after` is `before` if its words have changed. */
type Respaced = { before: string; after: string; respace: (text: string) => string };

function respacedIn(old: Entry, value: Value): Map<string, Respaced> {
  const earlier = longTextsIn(old, old.value);
  const respaced = new Map<string, Respaced>();
  for (const [key, { text, isMarkdown }] of longTextsIn(old, value)) {
    const { text: before, isMarkdown: wasMarkdown } = earlier.get(key) ?? {};
    // Within Markdown, an empty line has a meaning.
    if (!before || (wasMarkdown && isMarkdown)) continue;
    const respace = isMarkdown ? withEmptyLines : wasMarkdown ? withJoinedLines : String;
    const hasNewSpacing =
      text !== before &&
      [before, respace(before)].some((each) => isSame(linesOf(text), linesOf(each)));
    const after = hasNewSpacing ? cleanText(text).trim() : before;
    if (isMarkdown || wasMarkdown || hasNewSpacing) respaced.set(key, { before, after, respace });
  }
  return respaced;
}

function filesOf(root: string, folder: LanguageFolder, respaced: Map<string, Respaced>): NewFiles {
  const textAt = (key: string): string => folder.entries.get(key)?.text ?? '';
  const texts = new Map<string, string>();
  for (const [key, { respace }] of respaced) {
    const text = respace(textAt(key));
    if (text !== textAt(key)) texts.set(key, text);
  }

  function restamped(key: string, text: string): string {
    const [stamp, english] = [readStamp(text), respaced.get(key)];
    if (!stamp || !english) return text;
    if (stamp.englishHash === hashOf([english.before])) {
      stamp.englishHash = hashOf([english.after]);
      stamp.english &&= english.after;
    }
    if (stamp.translationHash === hashOf([textAt(key)]))
      stamp.translationHash = hashOf([texts.get(key) ?? textAt(key)]);
    return stampText(stamp);
  }
  function stampFile<Stamped>(
    kind: 'baseline' | 'review',
    read: (root: string, file: string, problems: []) => Map<string, Stamped>,
    change: (key: string, entry: Stamped) => Stamped,
  ): NewFiles {
    const file = fileBeside(root, folder, kind);
    const old = [...read(root, file, [])];
    const text = keyedText(old.map(([key, entry]) => [key, change(key, entry)]));
    return text === keyedText(old) ? [] : [[file, text]];
  }

  return [
    ...textFiles(root, folder, texts),
    ...stampFile('baseline', readBaseline, restamped),
    ...stampFile('review', readMarkEntries, (key, entry) => ({
      ...entry,
      stamp: entry.stamp && restamped(key, entry.stamp),
    })),
  ];
}

/** Each translation keeps its paragraphs, and stays as current and as reviewed as it was. `tags` need a check. */
export function respacedTranslations(
  root: string,
  old: Entry | undefined,
  value: Value,
): { files: NewFiles; tags: string[] } {
  const respaced = old && respacedIn(old, value);
  if (!respaced?.size) return { files: [], tags: [] };
  const folders = [...findLanguages(root, [])]
    .filter(([tag]) => tag !== baseLanguage)
    .map(([tag, path]) => readLanguageFolder(root, { tag, path }, []));
  return {
    files: folders.flatMap((folder) => filesOf(root, folder, respaced)),
    tags: folders.map(({ tag }) => tag),
  };
}
