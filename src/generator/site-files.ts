import { dataPath, feedPath, notFoundPath, pageListPath, urlOf } from '#schema/urls.ts';
import type { Problem } from '#project/problems.ts';
import type { Bundle } from './bundle/bundle.ts';
import { captionFiles } from './captions.ts';
import { documentFile } from './document/document-file.ts';
import { policyOf } from './document/document.ts';
import { fetchedPageOf } from './document/page-data.ts';
import { offlineFiles } from './offline-files.ts';
import { hostFileNames, hostFiles } from './publish/host-files.ts';
import { addPublicFiles } from './publish/public-files.ts';
import type { OutputFiles } from './publish/write-site.ts';
import { planRedirects } from './redirects/plan-redirects.ts';
import { addRedirectFiles } from './redirects/redirect-files.ts';
import { searchFiles } from './search-files.ts';
import { feedArticles, feedOf } from './seo/feed.ts';
import { robotsOf, sitemapFile, sitemapOf } from './seo/sitemap.ts';
import type { PlannedPage, SitePlan } from './site-plan.ts';

export const notFoundFile = '404.html';

export function htmlFileOf({ url, declaration }: PlannedPage): string | undefined {
  if (!declaration.standIn) return `${url.replace(/\/$/, '')}/index.html`.slice(1);
  return url === notFoundPath ? notFoundFile : undefined;
}

/**
 * The copy of a page that lets a host answer `/about` without redirecting it to `/about/`.
 * A home page's URL ends in its slash, which Netlify would redirect away if it had a copy.
 * Hosts give `index.html` and `404.html` a meaning of their own.
 */
function flatFileOf({ url, declaration }: PlannedPage): string | undefined {
  return declaration.standIn || /\/(index|404)?$/i.test(url) ? undefined : `${url.slice(1)}.html`;
}

/** In English, aliases included. Every language has the same. */
function pathsOf({ pages }: SitePlan): string[] {
  const withUrls = pages.filter(({ declaration }) => !declaration.standIn);
  return [...new Set(withUrls.map(({ alias, path }) => alias ?? path))];
}

/** The files through which visitors, search engines and feed readers find the pages. */
export function indexFiles(plan: SitePlan): OutputFiles {
  const files: OutputFiles = new Map([
    [sitemapFile, () => sitemapOf(plan)],
    ['robots.txt', () => robotsOf(plan)],
    [pageListPath.slice(1), () => JSON.stringify(pathsOf(plan))],
  ]);
  for (const planned of plan.languages) {
    const { tag } = planned.language;
    for (const [name, make] of searchFiles(plan, planned)) files.set(name, make);
    if (feedArticles(plan, tag).length > 0) {
      files.set(urlOf('', tag, feedPath).slice(1), () => feedOf(plan, planned));
    }
  }
  return files;
}

/**
 * Every file of the site. Throws if a file or a redirect of the owner's clashes with another.
 * `problems` gets what the launch list says of the redirects.
 */
export function siteFiles(plan: SitePlan, bundle: Bundle, problems: Problem[] = []): OutputFiles {
  const pages: OutputFiles = new Map();
  for (const page of plan.pages) {
    pages.set(dataPath(page.url).slice(1), () =>
      JSON.stringify(fetchedPageOf(plan, page, bundle.id)),
    );
    const render = documentFile(plan, page, bundle);
    for (const html of [htmlFileOf(page), flatFileOf(page)]) if (html) pages.set(html, render);
  }
  const videos = plan.project.content.videos.items;
  const { publicFiles } = plan.project;
  const publicNames = publicFiles.map(({ name }) => name);
  const files = new Map([
    ...bundle.files,
    ...plan.media.files,
    ...pages,
    ...indexFiles(plan),
    ...offlineFiles(plan, bundle),
    ...plan.languages.flatMap(({ language, texts }) => [
      ...captionFiles(videos, language.tag, texts),
    ]),
  ]);
  const names = [...files.keys(), ...publicNames, ...Object.values(hostFileNames)];
  const redirects = planRedirects(plan, names, problems);
  const host = { policy: policyOf(plan, bundle), base: plan.settings.base, publicNames, redirects };
  for (const [name, make] of hostFiles(host)) files.set(name, make);
  addPublicFiles(files, publicFiles);
  addRedirectFiles(files, plan, redirects, problems);
  return files;
}
