import { readFileSync } from 'node:fs';
import type { Criterion } from '../report/criteria.ts';
import { markup, type Markup } from '../report/markup.ts';
import { countOutcomes, parsingNote, type Conformance } from './conformance.ts';
import type { Row } from './judge.ts';
import { terms } from './terms.ts';

const wcag = 'https://www.w3.org/TR/WCAG22/';

/** One file, with its styles inside and no script, so that it can be sent or printed. */
export function conformanceHtml(report: Conformance): string {
  const { title, date, product, contact, notes, rows, cautions, methods } = report;
  const styles = { source: readFileSync(new URL('html.css', import.meta.url), 'utf8') };
  const { company, name, email, phone } = contact;
  const skipped = methods.skipped.map((line) => markup`<li>${line}</li>`);

  return markup`<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${styles}</style>
</head>
<body>
<header>
  <h1>${title}</h1>
  <p>WCAG 2.2, levels A and AA</p>
</header>
<main>
  <dl>
    ${entry('Product', product.name)}
    ${entry('Version', product.version)}
    ${entry('Description', product.description)}
    ${entry('Report date', date)}
    ${entry('Contact', [name, company, email, phone].filter(Boolean).join('\n'))}
    ${entry('Notes', notes)}
  </dl>
  <h2>Summary</h2>
  <ul class="counts">
    ${countOutcomes(rows).map(([outcome, count]) => markup`<li class="${outcome}"><span>${count}</span> ${terms[outcome].label}</li>`)}
  </ul>
  ${cautions.map((text) => markup`<p class="caution">${text}</p>`)}
  <h2>Evaluation methods</h2>
  <dl>
    ${entry('Manual checks', methods.manual)}
    ${entry('Automated audit', methods.automated)}
    ${skipped.length > 0 && markup`<div><dt>What it skipped</dt><dd><ul>${skipped}</ul></dd></div>`}
    ${entry('How levels are set', methods.rule)}
  </dl>
  <h2>Applicable standards</h2>
  <p>This report covers the <a href="${wcag}">Web Content Accessibility Guidelines (WCAG) 2.2</a>.</p>
  <dl>
    ${entry('Level A', 'Included')}
    ${entry('Level AA', 'Included')}
    ${entry('Level AAA', 'Not included')}
  </dl>
  <h2>Terms</h2>
  <dl>${Object.values(terms).map(({ label, meaning }) => entry(label, meaning))}</dl>
  <h2>WCAG 2.2 report</h2>
  <p>${parsingNote}</p>
  ${table(1, 'A', rows)}
  ${table(2, 'AA', rows)}
</main>
<footer>
  <p>This report follows the layout of the VPAT® 2.5 WCAG edition. VPAT is a registered mark of the
  Information Technology Industry Council (ITI), which has not reviewed or endorsed this report.</p>
</footer>
</body>
</html>
`.source;
}

function entry(name: string, text: string): Markup | false {
  return text !== '' && markup`<div><dt>${name}</dt><dd class="typed">${text}</dd></div>`;
}

function table(number: number, level: Criterion['level'], rows: Row[]): Markup {
  return markup`<table>
<caption><h3>Table ${number}: Success criteria, level ${level}</h3></caption>
<thead><tr><th scope="col">Criteria</th><th scope="col">Conformance level</th><th scope="col">Remarks and explanations</th></tr></thead>
<tbody>${rows.filter(({ criterion }) => criterion.level === level).map(tableRow)}</tbody>
</table>`;
}

function tableRow({ criterion: { number, name }, outcome, remarks }: Row): Markup {
  const anchor = name.toLowerCase().replaceAll(/[(),]/g, '').replaceAll(' ', '-');
  const paragraphs = remarks.map(
    ({ source, text }) =>
      markup`<p class="typed">${source && markup`<span class="source">${source}:</span> `}${text}</p>`,
  );
  return markup`<tr>
<th scope="row"><a href="${wcag}#${anchor}">${number} ${name}</a></th>
<td class="level ${outcome}">${terms[outcome].label}</td>
<td>${paragraphs}</td>
</tr>`;
}
