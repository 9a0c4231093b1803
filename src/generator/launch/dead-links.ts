import { unescape } from 'node:querystring';
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import { here, languageRoot, matchPartialKey, splitLanguage } from '#schema/urls.ts';
import { partialKeysOf } from '#pages/help/not-found.page.ts';
import { publicFolder } from '#project/content/public-files.ts';
import { errorAt } from '#project/content/read-content.ts';
import { isObject } from '#project/files/json-file.ts';
import type { Explanation, Problem } from '#project/problems.ts';
import { didYouMean, limitedCandidates } from '#project/spelling.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { pageDataOf } from '../document/page-data.ts';
import { withoutLanguage } from '../markdown-tree.ts';
import { hostFileNames, parseHostRules } from '../publish/host-files.ts';
import type { OutputFiles } from '../publish/write-site.ts';
import { redirectFor } from '../redirects/rules.ts';
import type { PlannedPage, SitePlan } from '../site-plan.ts';

type RenderedPage = { page: PlannedPage; links: Set<string>; ids: Set<string> };
type DeadLink = Explanation & { link: string; page: string };

function targetsOf({ listed, project }: SitePlan): () => string[] {
  return limitedCandidates([
    ...listed.keys(),
    ...project.publicFiles.map(({ name }) => `/${name}`),
  ]);
}

const noPage = (link: string, targets: string[]): Explanation => ({
  message: `The link "${link}" leads to no page.`,
  fix: `${didYouMean(link, targets)}Write the URL of a page, or of a file in ${publicFolder}.`,
});

const noSection = (link: string): Explanation => ({
  message: `The link "${link}" names no section, and headings have no anchors.`,
  fix: 'Take the link out, or write the key of a section of the same page after the "#".',
});

/** Explains a link that the site's own rules redirect. A page that is open follows no redirect. */
function redirectExplainer(
  { settings: { base } }: SitePlan,
  files: OutputFiles,
): (link: string) => Explanation | undefined {
  const json = files.get(hostFileNames.rules)?.();
  const rules = typeof json === 'string' ? parseHostRules(json).redirects : [];
  return (link) => {
    const end = link.startsWith('/') && redirectFor(rules, base, base + link);
    if (!end) return undefined;
    const anchor = end.includes('#') ? '' : link.replace(/^[^#]*/, '');
    const to = (end.startsWith('/') ? end.slice(base.length) : end) + anchor;
    return { message: `The link "${link}" is redirected.`, fix: `Write "${to}".` };
  };
}

/**
 * The links that are redirected, and those in Markdown texts that lead to no file or section.
 * It renders nothing, so any build can warn.
 */
export function deadTextLinks(plan: SitePlan, files: OutputFiles): Problem[] {
  const { project } = plan;
  const targets = targetsOf(plan);
  const partialKeys = partialKeysOf(project.content);
  const exists = (path = ''): boolean =>
    files.has(path.slice(1)) || files.has(`${path}/index.html`.replace(/^\/+/, ''));
  const sections = new Set(
    project.fields.flatMap(({ value }) =>
      isObject(value) && 'layout' in value ? `#${String(value.key)}` : [],
    ),
  );
  const redirected = redirectExplainer(plan, files);
  const inFields = project.fields.flatMap((field): Problem[] => {
    const isLink = field.info.type === 'link' && field.collection !== 'redirects';
    const moved = isLink && redirected(String(field.value));
    if (!moved) return [];
    return [{ ...errorAt(project.locate, field, moved.message, moved.fix), severity: 'warning' }];
  });
  const inTexts = project.textLinks.flatMap(({ target, place }): Problem[] => {
    if (target.startsWith('#') && !sections.has(target))
      return [{ severity: 'warning', ...place(), ...noSection(target) }];
    const moved = redirected(target);
    if (moved) return [{ severity: 'warning', ...place(), ...moved }];
    const path = unescape(new URL(withoutLanguage(project, target), here).pathname);
    const partial = matchPartialKey(partialKeys, path);
    if (exists(path) || (partial && exists(partial))) return [];
    return [{ severity: 'warning', ...place(), ...noPage(target, targets()) }];
  });
  return [...inFields, ...inTexts];
}

async function render(plan: SitePlan, page: PlannedPage, bundle: Bundle): Promise<RenderedPage> {
  const [links, ids] = [new Set<string>(), new Set<string>()];
  function visit({ childNodes }: Tree.ParentNode): void {
    for (const element of childNodes.filter((node) => 'attrs' in node)) {
      for (const { name, value } of element.attrs) {
        if (name === 'id') ids.add(value);
        if (name === 'href' && element.tagName === 'a') links.add(value);
      }
      visit(element);
    }
  }
  const { parseFragment } = await import('parse5');
  visit(parseFragment(await bundle.prerender(pageDataOf(plan, page, bundle.id), page.path)));
  return { page, links, ids };
}

async function findDeadLinks(
  plan: SitePlan,
  bundle: Bundle,
  files: OutputFiles,
): Promise<DeadLink[]> {
  const { base } = plan.settings;
  const targets = targetsOf(plan);
  const partialKeys = partialKeysOf(plan.project.content);
  const languages = plan.languages.map(({ language }) => language);
  const rendered: RenderedPage[] = [];
  for (const page of plan.pages.filter(({ alias }) => !alias))
    rendered.push(await render(plan, page, bundle));

  // Every language has the same pages and anchors. A stand-in's notice counts as no page.
  const idsAt = new Map(
    rendered
      .filter(({ page }) => !page.declaration.standIn)
      .flatMap(({ page, ids }) => [page.path, ...page.aliases].map((path) => [path, ids] as const)),
  );
  // The redirects check their own pages, but only here are the anchors known.
  for (const { to } of plan.project.content.redirects.items) {
    const { path } = splitLanguage({ base: '', languages }, to.replace(/[?#].*/s, ''));
    if (/^\/.*#/.test(to) && idsAt.has(path)) rendered[0]?.links.add(base + to);
  }
  // Each once, as it is written in English: one mistake shows in every language.
  const dead = new Map<string, DeadLink>();
  const redirected = redirectExplainer(plan, files);

  for (const { page, links, ids: ownIds } of rendered) {
    const root = languageRoot(base, page.language.tag);
    for (const href of links) {
      const link = href.startsWith(`${root}/`) ? href.slice(root.length) : href;
      if (dead.has(link) || URL.canParse(href) || plan.fileLinks.has(href.slice(base.length)))
        continue;
      const url = new URL(href, here + base + page.url);
      const underBase = unescape(url.pathname.slice(base.length));
      const { path } = splitLanguage({ base: '', languages }, underBase);
      const anchor = unescape(url.hash.slice(1));
      const ids = /^(#|$)/.test(href)
        ? ownIds
        : (idsAt.get(path) ?? idsAt.get(matchPartialKey(partialKeys, path) ?? ''));
      const report = (message: string, fix: string): unknown =>
        dead.set(link, { link, page: page.url, message, fix });

      const moved = redirected(link);
      if (moved) {
        report(moved.message, moved.fix);
      } else if (plan.project.heldBack?.has(path)) {
        report(
          `The link "${link}" leads to a page that this release holds back.`,
          'Publish that page, take the link out, or give the record that holds the link the same "draft" or "published".',
        );
      } else if (!ids && !files.has(underBase.slice(1))) {
        dead.set(link, { link, page: page.url, ...noPage(link, targets()) });
      } else if (ids && anchor && !ids.has(anchor)) {
        report(
          `The link "${link}" leads to a page that has no part named "${anchor}".`,
          `${didYouMean(anchor, ids)}Correct or remove what follows the "#", or bring that part back if it is removed or held back.`,
        );
      }
    }
  }
  return [...dead.values()];
}

/** Each dead link at the lines that hold it or, if the code made it, at the first page to show it. */
export async function deadLinks(
  plan: SitePlan,
  bundle: Bundle,
  files: OutputFiles,
): Promise<Problem[]> {
  const { project } = plan;
  const { fields, locate } = project;
  const shown = new Set(plan.pages.flatMap(({ textKeys }) => textKeys));
  const textLinks = project.textLinks.filter(({ key }) => shown.has(key));
  return (await findDeadLinks(plan, bundle, files)).flatMap(
    ({ link, page, message, fix }): Problem[] => {
      const holders = fields.filter(
        ({ info, value, path }) => info.type === 'link' && value === link && path.at(-1) !== 'from',
      );
      const texts = textLinks.filter(
        ({ target }) => target === link || withoutLanguage(project, target) === link,
      );
      if (holders.length + texts.length === 0)
        return [{ severity: 'error', file: `The page ${page}`, message, fix }];
      return [
        ...holders.map((field) => errorAt(locate, field, message, fix)),
        ...texts.map(({ place }): Problem => ({ severity: 'error', ...place(), message, fix })),
      ];
    },
  );
}
