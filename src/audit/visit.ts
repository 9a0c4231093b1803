import { stripVTControlCharacters } from 'node:util';
import type { Page } from 'playwright-core';
import { normalisePath } from '#schema/urls.ts';
import type { Access } from './access.ts';
import { auditPage } from './audit-page.ts';
import type { Site } from './discover.ts';
import { asksForPassword, describeStatus, sentToSignIn } from './fetching.ts';
import type { View } from './findings.ts';
import { isOwn, type Visit } from './plan.ts';
import type { RecordResult } from './recorder.ts';
import type { Kind, Theme } from './rules.ts';
import type { Skipped } from './scope.ts';
import { restState } from './states/state.ts';
import type { Tabs } from './tabs.ts';
import { addressWithin, urlWithin } from './urls.ts';

export type VisitResult = View & {
  themes: Theme[];
  /** True if it had neither the Tab walk nor the motion check. */
  brief: boolean;
  seconds: number;
  /** The ids of the rules that failed. */
  failedRules: string[];
  /** The ids of the rules that gave advice. */
  advisedRules: string[];
  /** Why the page or state could not be audited. */
  unreached?: string;
};

const height = 800;

type Surroundings = {
  site: Site;
  tabs: Tabs;
  access: Access;
  recorderFor: (page: Page) => RecordResult;
  onSkip: (skipped: Skipped) => void;
};

export async function makeVisit(
  visit: Visit,
  { site, tabs, access, recorderFor, onSkip }: Surroundings,
): Promise<VisitResult> {
  const { page: sitePage, path, state, width, themes, brief = false, adapted } = visit;
  const view = {
    address: access.hide(path),
    language: sitePage.language,
    state: state?.name ?? restState,
    width,
  };
  const started = performance.now();
  const found: { kind: Kind; id: string }[] = [];
  const rulesOf = (wanted: Kind): string[] =>
    [...new Set(found.flatMap(({ kind, id }) => (kind === wanted ? id : [])))].toSorted();
  let unreached: string | undefined;

  const work = async (page: Page): Promise<void> => {
    await arrive(page, site.root, visit);
    if (!isOwn(sitePage)) onSkip(await findUnknownLinks(page, site));
    const record = recorderFor(page);
    await auditPage(page, {
      themes,
      source: state ? undefined : sitePage.source,
      brief,
      adapted,
      knownShell: visit.knownShell,
      isOwn: isOwn(sitePage),
      inState: Boolean(state),
      isScrolled: state?.isScrolled,
      onSkip: (reason) => onSkip({ reason, subjects: [path] }),
      onResult(result, kind, seen): Promise<void> {
        found.push({ kind, id: result.rule.id });
        return record(result, kind, { ...view, ...seen });
      },
    });
  };
  await tabs.use(isOwn(sitePage), work).catch((error: unknown) => {
    unreached = access.hide(explain(error));
  });
  const seconds = Math.round(performance.now() - started) / 1000;
  const [failedRules, advisedRules] = [rulesOf('violations'), rulesOf('advice')];
  return { ...view, themes, brief, seconds, failedRules, advisedRules, unreached };
}

async function arrive(page: Page, root: URL, visit: Visit): Promise<void> {
  const { page: sitePage, path, state, width, themes } = visit;
  await page.setViewportSize({ width, height });
  await page.emulateMedia({ colorScheme: themes[0] });

  const asked = state?.paths ? urlWithin(root, path) : new URL(sitePage.url);
  const response = await page.goto(asked.href);
  const status = response?.status() ?? 0;
  if (status >= 400 && !(status === 404 && state?.paths)) {
    throw new Error(describeStatus(status));
  }
  if (isOwn(sitePage)) {
    await page.waitForSelector('html[data-hydrated]', { state: 'attached' }).catch(() => {
      throw new Error('Its scripts did not start.');
    });
  }
  const url = new URL(page.url());
  if (url.origin !== root.origin) throw new Error('It leads to another origin.');
  // A session can end during a long run.
  const isMoved = normalisePath(url.pathname) !== normalisePath(asked.pathname);
  if (isMoved && asksForPassword(await page.content())) throw new Error(sentToSignIn);
  await state?.enter(page);
}

/** The search for pages reads only the HTML that the server sends. */
async function findUnknownLinks(page: Page, { root, known }: Site): Promise<Skipped> {
  const hrefs = await page.evaluate(() => [...document.links].map(({ href }) => href));
  return {
    reason: 'Only a script draws the link to it. Name it with --page, or in the sitemap.',
    subjects: hrefs
      .flatMap((href) => (URL.canParse(href) && addressWithin(root, new URL(href))) || [])
      .filter((address) => !known.has(address)),
  };
}

/** Playwright's messages run to a log of many lines, of which the first two say enough. */
function explain(error: unknown): string {
  const message = stripVTControlCharacters(error instanceof Error ? error.message : String(error));
  const lines = message.split('\n').filter((line) => line.trim() && line !== 'Call log:');
  return lines.slice(0, 2).join(' ').replaceAll(/\s+/g, ' ');
}
