import type { FetchedPage, PageData } from '#schema/page-data.ts';
import { dataPath, urlOf } from '#schema/urls.ts';
import { fetchJson } from '#ui/fetch-json.ts';

export const fetchTimeoutMs = 15_000;

/** The data of the page at an English path. Unless that is a stand-in, `running` is in its language. */
export async function fetchPage(running: PageData, tag: string, path: string): Promise<PageData> {
  const url = dataPath(urlOf(running.site.base, tag, path));
  const data = (await fetchJson(url, fetchTimeoutMs)) as FetchedPage;
  if (data.bundle !== running.bundle) throw new Error('The site has been published anew.');
  return { site: running.site, ...data };
}
