import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type Axe from 'axe-core';
import type { Page } from 'playwright-core';
import { axeAdvice } from './advice-rules.ts';
import { axeOptions } from './axe-options.ts';
import type { Kind, PageResults, Violation } from './rules.ts';
import { sessionOf } from './session.ts';

declare const axe: typeof Axe;

/** The rules whose result can change with the colours and sizes alone. */
const visualRules = [
  'color-contrast',
  'link-in-text-block',
  'target-size',
  'scrollable-region-focusable',
];

/** `known` matches what another visit audits. `only` are the ids of the rules to run. */
type Part = { known?: string; only?: string[] };

let source: Promise<string> | undefined;

/** Runs axe on the page as it stands: WCAG 2.2 A and AA, `target-size` and best practices. */
export async function runAxe(page: Page, { known, only }: Part = {}): Promise<PageResults> {
  source ??= readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
  for (const frame of page.frames()) {
    // A frame that has not loaded would be waited for without end; axe reports it as undecided.
    if (frame.parentFrame() && !frame.url().startsWith(new URL(page.url()).origin)) continue;
    // Evaluated, because the content security policy would refuse a script element.
    if (await frame.evaluate(() => 'axe' in window)) continue;
    const expression = `${await source};0`;
    // Through the bare protocol, Chromium keeps it compiled for the tab's next page.
    if (frame.parentFrame()) await frame.evaluate(expression);
    else await (await sessionOf(page)).send('Runtime.evaluate', { expression });
  }
  // One string crosses to Node far faster than a deep object.
  const json = await page.evaluate(
    async ({ exclude, runOptions }) => {
      const { violations, incomplete } = await axe.run({ exclude }, runOptions);
      return JSON.stringify({ violations, incomplete });
    },
    {
      exclude: known ? [known] : [],
      runOptions: only ? { ...axeOptions, runOnly: only, rules: {} } : axeOptions,
    },
  );
  const { violations, incomplete } = JSON.parse(json) as Axe.AxeResults;
  const confirmed: Violation[] = [];
  for (const violation of violations.flatMap(toViolations)) {
    const { rule, selector } = violation;
    if (rule.id !== 'target-size' || (await page.evaluate(isSmallInMidScreen, selector))) {
      confirmed.push(violation);
    }
  }
  const isAdvice = ({ rule }: Violation): boolean => axeAdvice.includes(rule.id);
  return {
    violations: confirmed.filter((each) => !isAdvice(each)),
    undecided: incomplete.flatMap(toViolations).filter((each) => !isAdvice(each)),
    advice: confirmed.filter(isAdvice),
  };
}

/**
 * Gives a function that runs axe in the theme of the moment. Where a later theme leaves the markup
 * as it was, and shows the same elements, only the visual rules run again.
 */
export function axeForThemes(page: Page, known?: string): () => Promise<PageResults> {
  let first: { shape: string; found: PageResults } | undefined;
  return async () => {
    const shape = await page.evaluate(shapeOfPage);
    if (first?.shape !== shape) {
      first = { shape, found: await runAxe(page, { known }) };
      return first.found;
    }
    const { found } = first;
    const visual = await runAxe(page, { known, only: visualRules });
    const of = (kind: Kind): Violation[] => [
      ...found[kind].filter(({ rule }) => !visualRules.includes(rule.id)),
      ...visual[kind],
    ];
    return { violations: of('violations'), undecided: of('undecided'), advice: of('advice') };
  };
}

/** Runs in the browser. A theme switch says which theme is on, and is no other for it. */
function shapeOfPage(): string {
  const elements = [...document.body.querySelectorAll('*')];
  const shown = elements.map((element) => +element.checkVisibility({ visibilityProperty: true }));
  return document.body.outerHTML.replace(/aria-checked="(true|false)"/g, '') + shown.join('');
}

/** Any link is half under a sticky header at some scroll position, which says nothing of its size. */
async function isSmallInMidScreen(selector: string): Promise<boolean> {
  const target = document.querySelector(selector);
  if (!target) return true;
  const position = { left: scrollX, top: scrollY, behavior: 'instant' } as const;
  target.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { passes } = await axe.run(target, { runOnly: { type: 'rule', values: ['target-size'] } });
  document.scrollingElement?.scrollTo(position);
  return passes.length === 0;
}

function toViolations(result: Axe.Result): Violation[] {
  const { id, help, impact, description, helpUrl, tags, nodes } = result;
  // The tag `wcag1412` is criterion 1.4.12.
  const criteria = tags.flatMap((tag) => /^wcag(\d)(\d)(\d+)$/.exec(tag)?.slice(1).join('.') ?? []);
  const severity = impact ?? 'moderate';
  const rule = { id, title: help, severity, criteria, mend: `${description}.`, helpUrl };
  return nodes.map(({ target, html, failureSummary }) => ({
    rule,
    selector: target.join(' '),
    html,
    detail: failureSummary ?? help,
  }));
}
