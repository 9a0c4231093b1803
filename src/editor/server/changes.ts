// What differs between two states of a project, in terms that the browser can put into words.
import { withoutPlural } from '#schema/text-keys.ts';
import { readLanguageFolder } from '#project/locales/language-folder.ts';
import { findLanguages } from '#project/locales/language.ts';
import { ProblemsError } from '#project/problems.ts';
import type { Place } from '../shared/fields.ts';
import { differences, isSame, type Values } from '../shared/values.ts';
import { changedFiles, layOut, translationOf, withOnly, type Snapshot } from './snapshot.ts';
import { entriesIn, readWritten, sections, type Entry, type Written } from './written.ts';

export type Change =
  | { kind: 'added' | 'deleted' | 'reordered'; place: Place; title: string }
  | { kind: 'changed'; place: Place; title: string; fields: string[] }
  | { kind: 'translated'; tag: string; count: number }
  | { kind: 'file'; file: string };

function changesIn(section: Place, before: Entry[], after: Entry[]): Change[] {
  const twinIn = (entries: Entry[], { place }: Entry): Entry | undefined =>
    entries.find((each) => each.place.key === place.key);
  const keptOf = (entries: Entry[], others: Entry[]): (string | undefined)[] =>
    entries.filter((entry) => twinIn(others, entry)).map(({ place }) => place.key);
  const isReordered = !isSame(keptOf(before, after), keptOf(after, before));
  return [
    ...after.flatMap((entry): Change[] => {
      const { place, title, value } = entry;
      const old = twinIn(before, entry);
      if (!old) return [{ kind: 'added', place, title }];
      const fields = [...new Set(differences(old.value, value).map(([name]) => String(name)))];
      return fields.length > 0 ? [{ kind: 'changed', place, title, fields }] : [];
    }),
    ...before
      .filter((entry) => !twinIn(after, entry))
      .map(({ place, title }): Change => ({ kind: 'deleted', place, title })),
    ...(isReordered ? [{ kind: 'reordered', place: section, title: '' } as const] : []),
  ];
}

/** `translations` has the written texts of each language, by their keys. */
type State = { written: Written; translations: Map<string, Values> };

function stateOf(scratch: string, snapshot: Snapshot, tags: string[]): State {
  layOut(scratch, withOnly(snapshot, tags));
  const paths = findLanguages(scratch, []);
  function textsOf(tag: string): Values {
    const path = paths.get(tag) ?? `locales/${tag}`;
    const { entries } = readLanguageFolder(scratch, { tag, path }, []);
    return Object.fromEntries([...entries].map(([key, { text }]) => [key, text || undefined]));
  }
  const translations = new Map(tags.map((tag) => [tag, textsOf(tag)]));
  return { written: readWritten(scratch), translations };
}

/** `scratch` is a folder to lay each state out in. */
export function changesBetween(scratch: string, before: Snapshot, after: Snapshot): Change[] {
  const files = changedFiles(before, after);
  if (files.length === 0) return [];
  const tags = [...new Set(files.flatMap((file) => translationOf(file) ?? []))];
  const asFiles = (some: string[]): Change[] => some.map((file) => ({ kind: 'file', file }));
  try {
    const [old, now] = [stateOf(scratch, before, tags), stateOf(scratch, after, tags)];
    const changes = [
      ...sections.flatMap((section) =>
        changesIn(section, entriesIn(old.written, section), entriesIn(now.written, section)),
      ),
      ...tags.map((tag): Change => {
        const changed = differences(old.translations.get(tag), now.translations.get(tag));
        const keys = changed.map(([key]) => withoutPlural(String(key)));
        return { kind: 'translated', tag, count: new Set(keys).size };
      }),
    ];
    return changes.length > 0 ? changes : asFiles(files);
  } catch (error) {
    // A file that cannot be read can only be named.
    if (error instanceof ProblemsError) return asFiles(files);
    throw error;
  }
}
