// The languages, and how far each has come.
import type { Language } from '#schema/language.ts';
import type { TextPages } from '#generator/text-pages.ts';
import {
  findTranslation,
  openLanguage,
  readLocales,
  type Translation,
} from '#project/locales/read-locales.ts';
import type { ReviewedText, Status } from '#project/locales/review.ts';
import { writeLanguage } from '#project/locales/write-locales.ts';
import { save } from './saving.ts';
import { savedSite, type Workspace } from './workspace.ts';

export type Counts = Record<Status, number>;

function countsOf(texts: ReviewedText[]): Counts {
  const counts = { translated: 0, missing: 0, outdated: 0 };
  for (const { status } of texts) counts[status]++;
  return counts;
}

export function listLanguages({ root }: Workspace): (Language & { counts: Counts })[] {
  return readLocales(root).translations.map(({ language, texts }) => ({
    ...language,
    counts: countsOf(texts),
  }));
}

export async function startLanguage(workspace: Workspace, name: string): Promise<string> {
  let tag = name;
  await save(workspace, (write) => ({ tag } = writeLanguage(workspace.root, name, write).language));
  return tag;
}

let lastRead: { id: string; translation: Translation } | undefined;

/** Reads one language alone, from the trial's copy, and only when a file has changed. */
export function readLanguage({ trials }: Workspace, tag: string): Translation {
  const id = tag + trials.copy([], [tag]);
  if (lastRead?.id !== id) {
    lastRead = { id, translation: findTranslation(openLanguage(trials.folder, tag), tag) };
  }
  return lastRead.translation;
}

/** A page is named by its path. These two hold the texts that are on every page, and on none. */
export type PageId = 'shell' | 'elsewhere' | (string & {});

type PageTexts = { page: PageId; name: string; texts: ReviewedText[] };

export function byPage({ texts }: Translation, { pages, shellKeys }: TextPages): PageTexts[] {
  const byKey = new Map(texts.map((text) => [text.source.key, text]));
  const among = (keys: Iterable<string>): ReviewedText[] =>
    [...keys].flatMap((key) => byKey.get(key) ?? []);
  const shown = new Set([...shellKeys, ...pages.flatMap(({ keys }) => [...keys])]);
  return [
    { page: 'shell', name: '', texts: among(shellKeys) },
    ...pages.map(({ path, name, keys }) => ({ page: path, name, texts: among(keys) })),
    { page: 'elsewhere', name: '', texts: texts.filter(({ source }) => !shown.has(source.key)) },
  ].filter((each) => each.texts.length > 0);
}

export type Progress = {
  language: Language;
  counts: Counts;
  pages: { page: PageId; name: string; counts: Counts }[];
};

export async function progressByPage(workspace: Workspace, tag: string): Promise<Progress> {
  const pages = (await savedSite(workspace)).textPages();
  const translation = readLanguage(workspace, tag);
  return {
    language: translation.language,
    counts: countsOf(translation.texts),
    pages: byPage(translation, pages).map(({ texts, ...page }) => ({
      ...page,
      counts: countsOf(texts),
    })),
  };
}
