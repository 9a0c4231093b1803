import type { i18n } from 'i18next';
import { normalisePath } from '#schema/addresses.ts';
import { addTexts } from '#i18n/translator.ts';
import { fetchPage } from './fetch-page.ts';
import type { ReadyPage } from './page-components.ts';

export type PageStore = (path: string) => Promise<ReadyPage>;

/** Fetches each page once, so that Back needs no network. A failure is not remembered. */
export function createPageStore(first: ReadyPage, firstPath: string, translator: i18n): PageStore {
  const pages = new Map([[normalisePath(firstPath), Promise.resolve(first)]]);

  async function load(path: string): Promise<ReadyPage> {
    try {
      const page = await fetchPage(first.data, translator.language, path);
      addTexts(translator, page.data.texts);
      return page;
    } catch (error) {
      pages.delete(path);
      throw error;
    }
  }

  return (wanted) => {
    const path = normalisePath(wanted);
    const page = pages.get(path) ?? load(path);
    pages.set(path, page);
    return page;
  };
}
