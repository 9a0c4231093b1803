import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buildConformance, countOutcomes } from './conformance.ts';
import { conformanceHtml } from './html.ts';
import { blankResults, readManualResults } from './manual-results.ts';
import { openAcr } from './openacr.ts';
import { readRun } from './run.ts';
import { outcomes, terms } from './terms.ts';

export type Paths = { results: string; report: string; out: string };

/** Returns the lines for the terminal. */
export async function writeBlankResults(file: string): Promise<string[]> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, `${JSON.stringify(blankResults, null, 2)}\n`, { flag: 'wx' });
  return [
    `Wrote ${file}, with ${blankResults.results.length} criteria and the steps to check each.`,
    'Fill in the name of the product and an e-mail address, and for each criterion that you check:',
    `  outcome  ${outcomes.join(', ')}`,
    '  note     what you found',
    '  who      your name',
    '  when     the day, as year-month-day',
    'Then run this command without --init. The guide is docs/conformance.md.',
  ];
}

/** Returns the lines for the terminal. */
export async function writeConformance({ results, report, out }: Paths): Promise<string[]> {
  const conformance = buildConformance(readManualResults(results), readRun(report));
  const { rows, cautions, methods } = conformance;
  const [html, yaml] = [join(out, 'conformance.html'), join(out, 'openacr.yaml')];
  try {
    await mkdir(out, { recursive: true });
    await writeFile(html, conformanceHtml(conformance));
    await writeFile(yaml, openAcr(conformance));
  } catch (cause) {
    throw new Error(`The reports cannot go in ${out}. Name a writable folder with --out.`, {
      cause,
    });
  }
  return [
    methods.automated,
    ...methods.skipped.map((line) => `Skipped: ${line}`),
    '',
    ...countOutcomes(rows).map(
      ([each, count]) => `${`${count}`.padStart(4)}  ${terms[each].label}`,
    ),
    '',
    ...rows.flatMap(({ criterion: { number, name }, warnings }) =>
      warnings.map((warning) => `${number} ${name}: ${warning}`),
    ),
    ...cautions,
    `The report is ${html}, and its OpenACR file is ${yaml}`,
  ];
}
