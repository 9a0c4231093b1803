import type { Page } from 'playwright-core';
import { normalisePath } from '#schema/urls.ts';
import { describeStatus, type Fetch } from './fetching.ts';
import { pathBelow, urlWithin } from './urls.ts';

/** `parser` is a blank page, whose browser reads the HTML and XML. */
export type Tools = { parser: Page; fetch: Fetch };

/**
 * The paths in the site's sitemap. A staging copy's sitemap names production, perhaps under
 * another base path, so only what follows that base is kept.
 */
export async function readSitemap(root: URL, tools: Tools): Promise<string[]> {
  const paths = await listedPaths(root, 'sitemap.xml', tools);
  const [shortest = '/'] = paths.toSorted((a, b) => a.length - b.length);
  // A page that holds all the others is production's base, unless this copy has it too.
  const isOtherBase =
    shortest !== '/' &&
    paths.every((path) => pathBelow(shortest, path)) &&
    (await tools.fetch(urlWithin(root, shortest))).outcome !== 'found';
  return paths.map((path) => pathBelow(isOtherBase ? shortest : root.pathname, path) ?? path);
}

async function listedPaths(root: URL, file: string, tools: Tools): Promise<string[]> {
  const fetched = await tools.fetch(urlWithin(root, `/${file}`));
  // A storage bucket answers 403 for a file that it lacks.
  if (fetched.outcome === 'failed' && fetched.reason !== describeStatus(403))
    throw new Error(`${file} cannot be read. ${fetched.reason}`);
  // Some hosts answer every unknown URL with a page.
  if (fetched.outcome !== 'found' || fetched.type.includes('text/html')) return [];

  const [errors = [], pages = [], sitemaps = []] = await tools.parser.evaluate((xml) => {
    const tree = new DOMParser().parseFromString(xml, 'text/xml');
    return ['parsererror', 'url > loc', 'sitemap > loc'].map((selector) =>
      [...tree.querySelectorAll(selector)].map(({ textContent }) => textContent.trim()),
    );
  }, fetched.text);
  if (errors.length > 0)
    throw new Error(`${file} is not well-formed XML, so pages would be missed.`);

  const paths = pages
    .map((page) => new URL(page, root))
    .map(({ pathname, search }) => normalisePath(pathname) + search);
  // Only the top file can be an index of others.
  for (const nested of file === 'sitemap.xml' ? sitemaps : []) {
    const name = new URL(nested, root).pathname.split('/').at(-1);
    if (name && name !== file) paths.push(...(await listedPaths(root, name, tools)));
  }
  return paths;
}
