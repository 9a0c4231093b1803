// What a release holds back, and how the other builds show it.
import { TextRef } from '#schema/values.ts';
import { heldBackPlaces, reasonToHold, without, type Place } from '#project/content/held-back.ts';
import type { ContentField } from '#project/content/read-content.ts';
import { isObject } from '#project/files/json-file.ts';
import type { Locale } from '#project/locales/publishing.ts';
import type { Project } from '#project/project.ts';
import { listPages } from './page-list.ts';

export const pathsOf = (project: Project): string[] =>
  listPages(project).flatMap(({ path, aliases }) => [path, ...aliases]);

/** The URLs of the pages and the files that the project has, and its release does not. */
function heldBackUrls(whole: Project, release: Project): Set<string> {
  const [all = [], kept] = [whole, release].map((project) => [
    ...pathsOf(project),
    ...project.publicFiles.map(({ name }) => `/${name}`),
  ]);
  const published = new Set(kept);
  return new Set(all.filter((url) => !published.has(url)));
}

/** The menus' links to these URLs, and each entry and column name that is left with no page. */
function menuPlaces({ content, fields }: Project, urls: Set<string>): Place[] {
  const links = fields.filter(
    ({ collection, info, value }) =>
      collection === 'navigation' && info.type === 'link' && urls.has(String(value)),
  );
  const isEmptied = (paths: string[]): boolean =>
    paths.length > 0 && paths.every((path) => urls.has(path));
  const entries = (content.navigation.menu ?? []).flatMap((entry, index): Place[] => {
    const paths = [entry.link ?? [], ...entry.columns, entry.footerOnly].flat();
    if (isEmptied(paths)) return [{ collection: 'navigation', path: ['menu', index] }];
    return entry.columns.flatMap((column, at) =>
      isEmptied(column)
        ? { collection: 'navigation', path: ['menu', index, 'columnLabels', at] }
        : [],
    );
  });
  return [...links, ...entries];
}

/** The project as a release shows it. */
export function forRelease(project: Project, now = Date.now()): Project {
  const records = heldBackPlaces(project, now);
  const urls = heldBackUrls(project, without(project, records));
  const release = without(project, [...records, ...menuPlaces(project, urls)]);
  // English is the source of every page, whatever its settings say.
  const locales = release.locales.filter(({ language }, at) => at === 0 || !language.draft);
  return { ...release, locales, heldBack: urls };
}

/** The text by which lists name a record, and the heading of its page if that is another. */
function namesOf({ info, value }: ContentField): { key: string; gap: string }[] {
  if (info.type !== 'record' || !isObject(value)) return [];
  return Object.entries(info.texts)
    .flatMap(([name, { format }]) => {
      const text = value[name];
      const gap = format === 'line' ? ' ' : '\n\n';
      return text instanceof TextRef ? { name, key: text.textKey, gap } : [];
    })
    .filter(({ name }, index) => index === 0 || name === 'headline');
}

/**
 * Puts a tag before the name of each draft, and of each record dated after today. As part of the
 * text it shows wherever the record does, and costs the browser no code.
 */
export function withDraftTags(project: Project, now = Date.now()): Project {
  const names = project.fields.flatMap((field) => {
    const reason = reasonToHold(field, now);
    if (!reason || reason === 'sample') return [];
    return namesOf(field).map((name) => ({ ...name, tag: `pages:heldBack.${reason}` }));
  });
  if (names.length === 0) return project;
  const locales = project.locales.map((locale): Locale => {
    const texts = { ...locale.texts };
    for (const { key, gap, tag } of names) {
      const word = texts[tag] ?? project.english.texts[tag];
      if (texts[key]) texts[key] = `[${word}]${gap}${texts[key]}`;
    }
    return { ...locale, texts };
  });
  return { ...project, english: locales[0] ?? project.english, locales };
}
