import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Paths } from '#audit/conformance/write.ts';
import { print } from './print.ts';

export function addConformanceCommand(program: Command): void {
  program
    .command('conformance')
    .description('Join manual results with an audit, into a conformance report and an OpenACR file')
    .option('--init', 'Write a blank file of manual results, to fill in')
    .option('--results <file>', 'The manual results', 'manual-results.json')
    .option('--report <file>', "The audit's report", 'a11y-report/report.json')
    .option('--out <folder>', 'Where the two files go', 'a11y-report')
    .addHelpText('after', '\nThe guide is docs/conformance.md.')
    .action(runConformance);
}

async function runConformance({ init, ...paths }: Paths & { init?: boolean }): Promise<void> {
  const { results } = paths;
  if (init && existsSync(results)) {
    throw new Error(`${results} is there already, and was left as it is.`);
  }
  if (!init && !existsSync(results)) {
    throw new Error(`There is no ${results}. Start one with --init, or name yours with --results.`);
  }
  const { writeBlankResults, writeConformance } = await import('#audit/conformance/write.ts');
  print(await (init ? writeBlankResults(results) : writeConformance(paths)));
}
