import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { serveSite } from '#generator/serve/server.ts';
import type { Access } from './access.ts';
import { launchChromium } from './chromium.ts';
import { discover } from './discover.ts';
import { fetcherFor, trustSwitches } from './fetching.ts';
import { startNetworkGuard } from './network-guard.ts';
import { planAudit } from './plan.ts';
import { startRecording } from './recorder.ts';
import { buildReport, nameVisit, type Report } from './report/report.ts';
import { describeScope, type Skipped } from './scope.ts';
import type { Selection } from './selection.ts';
import { states } from './states/states.ts';
import { openTabs } from './tabs.ts';
import { makeVisit, type VisitResult } from './visit.ts';

type SiteAudit = {
  selection: Selection;
  access: Access;
  onProgress: (line: string) => void;
  /** Called as the visits begin. Once it resolves, the report is made from those done so far. */
  interruption: () => Promise<void>;
};

/** One more than the cores, since a visit spends part of its time waiting for frames. */
const workers = Math.min(availableParallelism() + 1, 8);

/** Audits a deployed copy, or a build's folder, which is served on loopback meanwhile. */
export async function auditSite(target: URL | string, audit: SiteAudit): Promise<Report> {
  if (typeof target === 'string') {
    // Nothing reaches the inbox, since the audit answers the e-mail call itself.
    const served = await serveSite({ folder: target, port: 0, inbox: join(target, '../.inbox') });
    const report = await auditSite(new URL(`${served.url}/`), audit).finally(served.close);
    // The port was chosen by chance, and is closed. `afara serve` shows the build at this one.
    return {
      ...report,
      site: new URL(new URL(report.site).pathname, 'http://localhost:3000').href,
    };
  }
  const browser = await launchChromium({
    // The focus enters a frame in another process only some time after the key press.
    args: ['--disable-site-isolation-trials', ...(await trustSwitches(target, audit.access))],
    // Playwright would exit before the report of a stopped audit is written.
    handleSIGINT: false,
    handleSIGTERM: false,
  });
  return visitSite(browser, target, audit).finally(() => browser.close());
}

async function visitSite(browser: Browser, url: URL, audit: SiteAudit): Promise<Report> {
  const { selection, access, onProgress, interruption } = audit;
  const started = new Date();
  onProgress(`Finding the pages of ${url.href}`);
  const parser = await browser.newPage({ offline: true });
  const markers = [...new Set(states.map(({ marker }) => marker))];
  const site = await discover(url, {
    parser,
    fetch: fetcherFor(access),
    markers,
    extra: selection.pages,
  });
  await parser.close();

  const plan = planAudit(site.pages, states, selection);
  if (plan.everyVisit.length === 0) {
    const cause = plan.missing.length > 0 ? `: no page has ${plan.missing.join(', ')}` : '';
    throw new Error(`Nothing on the site matches these options${cause}.`);
  }
  onProgress(`Pages found: ${site.pages.length}. ${describeScope(selection, site)}`);

  const { sightings, recorderFor } = startRecording(access);
  const results: VisitResult[] = [];
  const guard = await startNetworkGuard(browser, site.root, access);
  const tabs = openTabs(guard, site.root);
  const untried: Skipped[] = [];
  const onSkip = (skipped: Skipped): void => void untried.push(skipped);
  const queue = plan.visits.values();
  let isOver = false;
  const work = async (): Promise<void> => {
    for (const visit of queue) {
      const result = await makeVisit(visit, { site, tabs, access, recorderFor, onSkip });
      if (isOver) return;
      results.push(result);
      const verdict = result.unreached ? 'not reached' : result.failedRules.join(', ') || 'clean';
      onProgress(`[${results.length}/${plan.visits.length}] ${nameVisit(result)}: ${verdict}`);
    }
  };
  try {
    await Promise.race([Promise.all(Array.from({ length: workers }, work)), interruption()]);
  } finally {
    isOver = true;
    guard.close();
  }
  onSkip({
    reason: 'The audit sends only GET and HEAD requests, so what these would bring was not seen.',
    subjects: [...guard.refused],
  });
  return buildReport({
    started,
    site,
    selection,
    plan,
    access,
    results,
    sightings,
    untried,
    blocked: [...guard.blocked],
  });
}
