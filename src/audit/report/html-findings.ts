// The findings of the HTML report: their table, their filter and their cards.
import { countOf } from '#project/problems.ts';
import type { PastEntry, PastGroup } from '../gate/files.ts';
import { severities } from '../rules.ts';
import { markup, type Markup, type Value } from './markup.ts';
import {
  countEntries,
  nameCriteria,
  namePlace,
  pageUrl,
  statusOf,
  type Entry,
  type Report,
} from './report.ts';

/** A finding of this run, or of the baseline. */
type Shown = PastEntry & Pick<Entry, 'status' | 'spreadTo' | 'waiver' | 'picture'>;
type Group = { rule: PastGroup['rule']; entries: Shown[] };

/** What a finding is called in each list. */
const labels = {
  violations: 'Violation',
  undecided: 'Undecided',
  advice: 'Advice',
  fixed: 'Fixed',
  'not-checked': 'Not checked',
};

type List = keyof typeof labels;

function worstFirst(report: Report, list: List): Group[] {
  const { fixed = [], notChecked = [] } = report.baseline ?? {};
  const groups: Group[] = { ...report, fixed, 'not-checked': notChecked }[list];
  const rank = ({ rule }: Group): number => severities.indexOf(rule.severity ?? 'minor');
  return groups.toSorted((one, other) => rank(one) - rank(other));
}

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function tag(word: string | undefined): Markup | undefined {
  return word ? markup`<span class="tag ${word}">${capital(word)}</span>` : undefined;
}

const pagesOf = (entries: Shown[]): string[] => [
  ...new Set(entries.flatMap(({ places }) => places.map(({ address }) => address))),
];

/** The first cell of each row names it. It scrolls by itself on a narrow screen. */
export function table(name: string, caption: string, heads: string[], rows: Value[][]): Markup {
  return markup`<section class="card scrolls" tabindex="0" aria-labelledby="${name}-caption"><table>
<caption id="${name}-caption">${caption}</caption>
<thead><tr>${heads.map((head) => markup`<th scope="col">${head}</th>`)}</tr></thead>
<tbody>${rows.map(
    ([first, ...cells]) =>
      markup`<tr><th scope="row">${first}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`,
  )}</tbody>
</table></section>`;
}

export function rulesTable(report: Report): Markup {
  const statuses = [...(report.baseline ? ['new'] : []), ...(report.waivers ? ['waived'] : [])];
  const lists = ['violations', 'undecided', 'advice'] as const;
  const rows = lists.flatMap((list) =>
    worstFirst(report, list).map(({ rule, entries }) => [
      markup`<a href="#${list}-${rule.id}">${rule.id}${list !== 'violations' && ` (${list})`}</a> <span>${rule.title}</span>`,
      tag(rule.severity),
      rule.criteria.join(', ') || 'None',
      entries.length,
      pagesOf(entries).length,
      ...statuses.map((status) => countEntries([{ entries }], (it) => statusOf(it) === status)),
    ]),
  );
  const heads = ['Rule', 'Severity', 'WCAG', 'Elements', 'Pages', ...statuses.map(capital)];
  return rows.length > 0
    ? table('rules', 'Violations first, from the worst', heads, rows)
    : markup`<p>No rule found anything.</p>`;
}

/** Hidden until its script starts. */
export function filter(report: Report): Markup | false {
  const { violations, undecided, advice, baseline, waivers } = report;
  const { fixed = [], notChecked = [] } = baseline ?? {};
  const total = countEntries([...violations, ...undecided, ...advice, ...fixed, ...notChecked]);
  const statuses = [
    labels.violations,
    ...(baseline ? ['New', 'Unchanged', labels.fixed, labels['not-checked']] : []),
    ...(waivers ? ['Waived'] : []),
    labels.undecided,
    labels.advice,
  ];
  const choice = (label: string, options: string[]): Markup =>
    markup`<div><label for="by-${label}">${label}</label><select id="by-${label}"><option value="">Any</option>${options.map((option) => markup`<option>${option}</option>`)}</select></div>`;
  return (
    total > 0 &&
    markup`<fieldset class="card filter" hidden><legend>Filter the findings</legend>
<div><label for="by-text">Rule, page, id or text</label><input id="by-text" type="search" autocomplete="off"></div>
${choice('Severity', severities.map(capital))}
${choice('Status', statuses)}
<p role="status">Showing ${total} of ${total}.</p>
</fieldset>`
  );
}

export function ruleCards(report: Report, list: List): Markup {
  const cards = worstFirst(report, list).map(({ rule, entries }) => {
    const { id, title, severity, mend, helpUrl } = rule;
    const criteria = nameCriteria(rule);
    const help = helpUrl && markup`<a href="${helpUrl}">More about ${id}</a>`;
    return markup`<section class="card ${list}" data-rule="${id} ${title} ${criteria}" data-severity="${severity}">
<h3 id="${list}-${id}">${title}</h3>
<p class="facts">${tag(severity)} <code>${id}</code> ${criteria}</p>
${list !== 'fixed' && markup`<p><b>${list === 'undecided' ? 'Check' : 'Fix'}:</b> ${mend} ${help}</p>`}
<details${list === 'violations' && ' open'}><summary><span></span>${countOf(entries.length, 'element')}</summary>
<ol class="entries">${entries.map((entry) => element(report, entry, list))}</ol>
</details>
</section>`;
  });
  return cards.length > 0
    ? markup`<div>${cards}<p class="all-hidden">The filter hides all of these.</p></div>`
    : markup`<p>None.</p>`;
}

function element(report: Report, entry: Shown, list: List): Markup {
  const { id, selector, html, detail, picture, waiver, spreadTo } = entry;
  const statuses = [labels[list].toLowerCase(), statusOf(entry)].join();
  return markup`<li data-status="${statuses}"><div>
<p class="detail">${tag(statusOf(entry))} ${detail}</p>
<dl>
${id && markup`<dt>Id</dt> <dd><code class="id">${id}</code></dd>`}
${waiver && markup`<dt>Waiver</dt> <dd>${waiver.reason} (until ${waiver.expires})</dd>`}
${spreadTo && markup`<dt>Spread to</dt> <dd>${spreadTo.join(', ')}</dd>`}
<dt>Element</dt> <dd><code>${selector}</code></dd>
<dt>HTML</dt> <dd><code>${html}</code></dd>
<dt>Seen on</dt> <dd>${pageLinks(report, entry)}</dd>
</dl>
</div>${picture && markup`<img src="data:image/jpeg;base64,${picture}" alt="The page around this element">`}</li>`;
}

const pagesShown = 5;

/** Keeps the report small enough to open when the header of a large site fails. */
const pagesLinked = 100;

/** A link to each page, named for the first view of it that had the finding. */
function pageLinks(report: Report, entry: Shown): Markup {
  const pages = pagesOf([entry]);
  const links = pages.slice(0, pagesLinked).map((page) => {
    const [first, ...others] = entry.places.filter(({ address }) => address === page);
    const opened = first?.opened && markup` after pressing <code>${first.opened}</code>`;
    const more = others.length > 0 && ` and ${countOf(others.length, 'other view')}`;
    return markup`<li><a href="${pageUrl(report, page)}">${first && namePlace(first)}</a>${opened}${more}</li>\n`;
  });
  const folded =
    pages.length > pagesShown &&
    markup`<details><summary>${countOf(pages.length - pagesShown, 'more page')}</summary>
<ul>${links.slice(pagesShown)}</ul>${pages.length > pagesLinked && markup`<p>The rest are in report.json.</p>`}</details>`;
  return markup`<ul>${links.slice(0, pagesShown)}</ul>${folded}`;
}
