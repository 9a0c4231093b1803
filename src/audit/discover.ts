import { createHash } from 'node:crypto';
import { baseLanguage } from '#schema/language.ts';
import { asksForPassword, sentToSignIn, type Fetch } from './fetching.ts';
import { readSitemap, type Tools } from './sitemap.ts';
import { ownSiteMarker, shellSelector } from './states/state.ts';
import { addressWithin, pathBelow, urlWithin, withoutQuery } from './urls.ts';

export type SitePage = {
  /** Within the site, with any query, as in `/fr/training`. */
  path: string;
  /** Without the language, as in `/training`. */
  englishPath: string;
  /** Where the server gave it, after any redirect. */
  url: string;
  language: string;
  /** The HTML as the server sent it. */
  source: string;
  /** Those of the selectors asked about that the page matches. */
  markers: string[];
  /** Only on a page that this project built: a hash of its header and footer. */
  shell?: string;
};

type FailedPath = { path: string; reason: string };

export type Site = {
  /** Where the home page is, base path and all. */
  root: URL;
  pages: SitePage[];
  /** Pages that the site promises, and did not give. */
  unreachable: FailedPath[];
  /** Links that lead to no page of the site. */
  deadEnds: FailedPath[];
  /** What was linked to, and is left out. */
  passedOver: FailedPath[];
  /** Every path that was come across, whatever became of it. */
  known: Set<string>;
};

type Search = Tools & {
  markers: string[];
  /** Paths to try although nothing may link to them. */
  extra: string[];
};

const mostPages = 20_000;
const requestsAtOnce = 6;

/** A calendar's "next month" never ends. */
const mostQueries = 25;

const reasons = {
  notAPage: 'It is a file, and not an HTML page.',
  outside: 'It is outside the folder of the URL that was given.',
  redirect: 'It redirects to another page of the site.',
  noSitemap: 'The sitemap names this other sitemap, which is not there.',
  signOut: 'It may end the session. Name it with --page.',
  manyQueries: `Only its first ${mostQueries} query strings are followed. Name others with --page.`,
};

/** Finds a site's pages through its sitemap and by following links, never leaving its origin. */
export async function discover(given: URL, search: Search): Promise<Site> {
  const { parser, fetch, markers, extra } = search;
  const { root, start } = await findRoot(given, fetch);
  const sitemap = await readSitemap(root, search);
  const promised = new Set(sitemap.paths);
  const known = new Set<string>();
  const passedOver = sitemap.missing.map((path) => ({ path, reason: reasons.noSitemap }));
  const site: Site = { root, pages: [], unreachable: [], deadEnds: [], passedOver, known };
  const queue = new Map<string, URL>();
  const queries = new Map<string, number>();
  const read = new Set<string>();
  const outside = new Set<string>();

  const add = (url: URL, isLink: boolean = false): void => {
    const address = addressWithin(root, url);
    if (!address && url.origin === root.origin) outside.add(url.pathname);
    if (!address || known.has(address)) return;
    known.add(address);
    const path = withoutQuery(address);
    if (isLink && /\b(log|sign)[-_]?(out|off)\b/i.test(address)) {
      site.passedOver.push({ path, reason: reasons.signOut });
      return;
    }
    const count = isLink && url.search ? (queries.get(path) ?? 0) + 1 : 0;
    if (count > 0) queries.set(path, count);
    if (count === mostQueries + 1) site.passedOver.push({ path, reason: reasons.manyQueries });
    if (count <= mostQueries) queue.set(address, url);
  };

  /** Gives the page's links. */
  const readPage = async ([asked, link]: [string, URL]): Promise<URL[]> => {
    const fetched = await fetch(link);
    const path = fetched.outcome === 'found' ? addressWithin(root, fetched.url) : undefined;
    if (fetched.outcome !== 'found' || !path) {
      const reason = fetched.outcome === 'found' ? 'It redirects out of the site.' : fetched.reason;
      // The folder of a page that was named need not have a page of its own.
      const isError = promised.has(asked) || (fetched.outcome === 'failed' && asked !== '/');
      (isError ? site.unreachable : site.deadEnds).push({ path: asked, reason });
      return [];
    }
    if (path !== asked) {
      const isLocked = asksForPassword(fetched.text);
      const isError = isLocked && (promised.has(asked) || asked === '/');
      const reason = isLocked ? sentToSignIn : reasons.redirect;
      (isError ? site.unreachable : site.passedOver).push({ path: asked, reason });
    }
    if (read.has(path)) return [];
    read.add(path);
    known.add(path);
    if (!fetched.type.includes('html')) {
      site.passedOver.push({ path, reason: reasons.notAPage });
      return [];
    }
    const { url, text: source } = fetched;
    url.hash = '';
    const asking = { source, markers: [ownSiteMarker, ...markers], shellSelector };
    const { lang, base, hrefs, matched, shell } = await parser.evaluate(readHtml, asking);
    const isOwn = matched.includes(ownSiteMarker);
    const language = lang || baseLanguage;
    site.pages.push({
      path,
      englishPath: pathBelow(`/${language}`, withoutQuery(path)) ?? withoutQuery(path),
      url: url.href,
      language,
      source,
      markers: isOwn ? matched : [],
      ...(isOwn && { shell: createHash('sha256').update(shell).digest('hex') }),
    });
    const from = URL.canParse(base, url) ? new URL(base, url) : url;
    // On our own pages, a query only fills in the form's subject, which has a state.
    return hrefs
      .map((href) => (isOwn ? withoutQuery(href) : href))
      .flatMap((href) => (URL.canParse(href, from) ? new URL(href, from) : []));
  };

  add(start);
  const isHome = withoutQuery(addressWithin(root, start) ?? '') === '/';
  for (const path of [...promised, ...extra, '/']) {
    if (path !== '/' || !isHome) add(urlWithin(root, path));
  }
  while (queue.size > 0) {
    if (known.size > mostPages) throw new Error(`The site has over ${mostPages} URLs.`);
    const batch = [...queue].slice(0, requestsAtOnce);
    for (const [address] of batch) queue.delete(address);
    // In the batch's order, so that the same queries are followed in every run.
    for (const link of (await Promise.all(batch.map(readPage))).flat()) add(link, true);
  }
  if (site.pages.length === 0) throw new Error(`No page was found at ${root.href}`);
  for (const path of outside) site.passedOver.push({ path, reason: reasons.outside });
  for (const list of [site.pages, site.unreachable, site.deadEnds, site.passedOver]) {
    list.sort((a, b) => a.path.localeCompare(b.path, 'en'));
  }
  return site;
}

/** A host may redirect its bare URL to the folder that holds the site. */
async function findRoot(given: URL, fetch: Fetch): Promise<{ root: URL; start: URL }> {
  const home = await fetch(given);
  if (home.outcome !== 'found') {
    throw new Error(`No page was found at ${given.href} ${home.reason}`);
  }
  const hasSitemap = (await fetch(urlWithin(given, '/sitemap.xml'))).outcome === 'found';
  const start = hasSitemap || asksForPassword(home.text) ? given : home.url;
  const folder = start.pathname.replace(/[^/]*\.(html?|php|aspx?|jsp)$/, '');
  return { root: new URL(start.origin + folder), start };
}

type Asking = { source: string; markers: string[]; shellSelector: string };
type HtmlFacts = { lang: string; base: string; hrefs: string[]; matched: string[]; shell: string };

/** Runs in the browser. */
function readHtml({ source, markers, shellSelector: around }: Asking): HtmlFacts {
  const tree = new DOMParser().parseFromString(source, 'text/html');
  const shell = [...tree.querySelectorAll(around)].map(({ outerHTML }) => outerHTML).join();
  return {
    lang: tree.documentElement.lang.trim(),
    base: tree.querySelector('base')?.getAttribute('href') ?? '',
    hrefs: [...new Set([...tree.links].map((link) => link.getAttribute('href') ?? ''))],
    matched: markers.filter((selector) => tree.querySelector(selector)),
    // Less what marks the present page, which is audited everywhere.
    shell: shell.replace(/ (aria-current|href)="[^"]*"| active(?=")/g, ''),
  };
}
