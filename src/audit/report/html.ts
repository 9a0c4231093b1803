import { readFileSync } from 'node:fs';
import { countOf } from '#project/problems.ts';
import type { Criterion } from './criteria.ts';
import { startFilter } from './filter.ts';
import { filter, ruleCards, rulesTable, table, tag } from './html-findings.ts';
import { markup, type Markup } from './markup.ts';
import { caveat, countEntries, nameVisit, nameWaiver, statusOf, type Report } from './report.ts';

function verdictOf({ outcome, violations, baseline }: Report): string {
  const what = baseline ? 'new violations' : 'violations';
  if (outcome === 'incomplete') return 'The audit is incomplete';
  if (outcome === 'findings') return `There are ${what} to fix`;
  const isWaived = countEntries(violations, ({ status }) => status !== 'unchanged') > 0;
  return `No ${what}${isWaived ? ' without a waiver' : ''}`;
}

const timeOf = (iso: string): string => `${iso.slice(0, 16).replace('T', ' ')} UTC`;

/** One file, with its styles, script and pictures inside, so that it can be sent to someone. */
export function htmlReport(report: Report): string {
  const { site, outcome, scope, shard, visits, tool } = report;
  const styles = { source: readFileSync(new URL('report.css', import.meta.url), 'utf8') };
  const script = { source: `(${String(startFilter)})()` };

  return markup`<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Accessibility audit: ${verdictOf(report)}</title>
<style>${styles}</style>
</head>
<body>
<header>
  <h1>Accessibility audit</h1>
  <p class="verdict ${outcome}">${verdictOf(report)}</p>
  <p>${site}<br>${timeOf(report.startedAt)}, ${countOf(visits.length, 'visit')} in ${report.seconds} s</p>
  <p>${shard && `Only shard ${shard.number} of ${shard.total}. `}${scope}</p>
</header>
<main>
  <nav aria-label="Sections"><ul class="figures">${figures(report)}</ul></nav>
  <p class="caveat">${caveat}</p>
  <h2 id="rules">Rules</h2>
  ${rulesTable(report)}
  ${filter(report)}
  <h2 id="findings">Violations</h2>
  ${ruleCards(report, 'violations')}
  ${baselineSections(report)}
  ${waiversSection(report)}
  <h2 id="undecided">Undecided</h2>
  <p>axe could neither pass nor fail these. They do not change the exit code: a person must look.</p>
  ${ruleCards(report, 'undecided')}
  <h2 id="advice">Advice</h2>
  <p>These are likely mistakes. They do not change the exit code.</p>
  ${ruleCards(report, 'advice')}
  <h2 id="skipped">Skipped</h2>
  ${report.skipped.map(({ reason, subjects }) => list(reason, subjects))}
  ${report.skipped.length === 0 && markup`<p>Nothing.</p>`}
  <h2 id="coverage">Coverage</h2>
  ${coverage(report)}
  <h2 id="criteria">The ${report.criteria.length} criteria of WCAG 2.2, A and AA</h2>
  ${criteriaSection(report)}
</main>
<footer><p>${tool.name} ${tool.version}, with axe-core ${tool.axeVersion}</p></footer>
<script>${script}</script>
</body>
</html>
`.source;
}

function figures(report: Report): Markup[] {
  const { violations, undecided, advice, unreached, baseline, waivers, criteria } = report;
  const count = (status: string): number =>
    countEntries(violations, (entry) => statusOf(entry) === status);
  const all = [
    ['findings', countEntries(violations), 'Violations'],
    ['findings', baseline && count('new'), 'New'],
    ['fixed', baseline && countEntries(baseline.fixed), 'Fixed'],
    ['waivers', waivers && count('waived'), 'Waived'],
    ['undecided', countEntries(undecided), 'Undecided'],
    ['advice', countEntries(advice), 'Advice'],
    ['coverage', unreached.length, 'Not reached'],
    [
      'criteria',
      criteria.filter(({ check }) => check !== 'machine').length,
      'Criteria for a person',
    ],
  ] as const;
  return all.flatMap(([id, figure, label]) =>
    figure === undefined ? [] : markup`<li><a href="#${id}"><b>${figure}</b> ${label}</a></li>`,
  );
}

function baselineSections(report: Report): Markup | undefined {
  const { baseline } = report;
  if (!baseline) return undefined;
  const notChecked = markup`<h2 id="not-checked">Not checked</h2>
<p>The baseline has these too, but this run did not check every place, or could not decide. They may still be there.</p>
${ruleCards(report, 'not-checked')}`;
  return markup`<h2 id="fixed">Fixed</h2>
<p>The baseline is the audit of ${baseline.site} at ${timeOf(baseline.startedAt)}.
This run looked wherever it had these violations, and they are gone.</p>
${ruleCards(report, 'fixed')}
${baseline.notChecked.length > 0 && notChecked}`;
}

function waiversSection({ waivers }: Report): Markup | undefined {
  if (!waivers) return undefined;
  const rows = waivers.map((waiver) => [
    markup`<code>${nameWaiver(waiver)}</code> <span>${waiver.reason}</span>`,
    tag(waiver.status),
    waiver.expires,
    waiver.findings.length,
  ]);
  const caption =
    'An expired waiver no longer waives, and an unused one matches nothing in this run';
  const heads = ['Waiver', 'Status', 'Last day', 'Violations'];
  return markup`<h2 id="waivers">Waivers</h2>
${rows.length > 0 ? table('waivers', caption, heads, rows) : markup`<p>None.</p>`}`;
}

function coverage({ visits, unreached, absentStates, deadEnds }: Report): (Markup | false)[] {
  const audited = visits
    .filter((visit) => !visit.unreached)
    .map((visit) => {
      const note = visit.brief ? ' (no Tab walk or motion check)' : '';
      return `${nameVisit(visit)}: ${visit.failedRules.join(', ') || 'clean'}${note}`;
    });
  const notReached = unreached.map(({ subject, reason }) => `${subject}: ${reason}`);
  const notFollowed = deadEnds.map(({ address, reason }) => `${address}: ${reason}`);
  return [
    list('Not reached', notReached, true),
    list('States that this site does not have', absentStates),
    list('Links not followed', notFollowed),
    list('Audited', audited),
  ];
}

function list(title: string, items: string[], open: boolean = false): Markup | false {
  return (
    items.length > 0 &&
    markup`<details class="card"${open && ' open'}><summary>${title} (${items.length})</summary>
<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul></details>`
  );
}

const checkLabels: Record<Criterion['check'], string> = {
  machine: 'Checked by machine',
  partly: 'Partly checked',
  person: 'Needs a person',
};

function criteriaSection({ criteria }: Report): Markup {
  const rows = criteria.map(
    ({ number, name, level, check, steps, failedRules }) => markup`<li>
<h3>${number} ${name} (${level})</h3>
<p><span class="tag ${check}">${checkLabels[check]}</span></p>
<div><p>${steps}</p>${failedRules.map(
      (id) => markup`<p><a class="failed" href="#violations-${id}">Failed: ${id}</a></p>`,
    )}</div>
</li>`,
  );
  return markup`<p>The label says how far this audit can judge a criterion, not that the site meets it.
Beside it are the steps that are left for a person.</p>
<ul class="card criteria">${rows}</ul>`;
}
