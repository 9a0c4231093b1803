import type { Page } from 'playwright-core';
import { normalisePath } from '#schema/urls.ts';
import { describeStatus, type Fetch } from './fetching.ts';
import { pathBelow, urlWithin } from './urls.ts';

/** `parser` is a blank page, whose browser reads the HTML and XML. */
export type Tools = { parser: Page; fetch: Fetch };

/** The paths of the pages that one file lists, and of the other sitemaps. */
type Listed = { pages: string[]; sitemaps: string[] };

/**
 * The paths in the site's sitemap, and the sitemaps that it names in vain. A staging copy's sitemap
 * names production, perhaps under another base path, so only what follows that base is kept.
 */
export async function readSitemap(
  root: URL,
  tools: Tools,
): Promise<{ paths: string[]; missing: string[] }> {
  const { pages: paths = [], sitemaps = [] } =
    (await readListed(root, '/sitemap.xml', tools)) ?? {};
  const missing: string[] = [];
  for (const nested of sitemaps) {
    const [whole, name] = [pathBelow(root.pathname, nested) ?? nested, nested.replace(/.*\//, '/')];
    const listed = (await readListed(root, whole, tools)) ?? (await readListed(root, name, tools));
    if (listed) paths.push(...listed.pages);
    else missing.push(nested);
  }
  const [shortest = '/'] = paths.toSorted((a, b) => a.length - b.length);
  // A page that holds all the others is production's base, unless this copy has it too.
  const isOtherBase =
    shortest !== '/' &&
    paths.every((path) => pathBelow(shortest, path)) &&
    (await tools.fetch(urlWithin(root, shortest))).outcome !== 'found';
  const base = isOtherBase ? shortest : root.pathname;
  return { paths: paths.map((path) => pathBelow(base, path) ?? path), missing };
}

async function readListed(root: URL, path: string, tools: Tools): Promise<Listed | undefined> {
  const file = path.slice(1);
  const fetched = await tools.fetch(urlWithin(root, path));
  // A storage bucket answers 403 for a file that it lacks.
  if (fetched.outcome === 'failed' && fetched.reason !== describeStatus(403))
    throw new Error(`${file} cannot be read. ${fetched.reason}`);
  // Some hosts answer every unknown URL with a page.
  if (fetched.outcome !== 'found' || fetched.type.includes('text/html')) return undefined;

  const [errors = [], pages = [], sitemaps = []] = await tools.parser.evaluate((xml) => {
    const tree = new DOMParser().parseFromString(xml, 'text/xml');
    return ['parsererror', 'url > loc', 'sitemap > loc'].map((selector) =>
      [...tree.querySelectorAll(selector)].map(({ textContent }) => textContent.trim()),
    );
  }, fetched.text);
  if (errors.length > 0)
    throw new Error(`${file} is not well-formed XML, so pages would be missed.`);

  const pathsOf = (urls: string[]): string[] =>
    urls
      .map((url) => new URL(url, root))
      .map(({ pathname, search }) => normalisePath(pathname) + search);
  return { pages: pathsOf(pages), sitemaps: pathsOf(sitemaps) };
}
