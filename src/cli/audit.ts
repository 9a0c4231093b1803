import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { readAccess, type AccessOptions } from '#audit/access.ts';
import type { GateOptions } from '#audit/gate/gate.ts';
import type { OutputOptions } from '#audit/report/output.ts';
import type { Report } from '#audit/report/report.ts';
import type { SelectionOptions } from '#audit/selection.ts';
import { plainText, ProblemsError } from '#project/problems.ts';

type AuditOptions = SelectionOptions &
  AccessOptions &
  GateOptions &
  OutputOptions & { url?: string; site?: string; root?: string; merge?: string[] };

const exitCodes = { clean: 0, findings: 1, incomplete: 2 };

export function addAuditCommand(program: Command): void {
  const command = program
    .command('a11y')
    .description('Audit the accessibility of the build, or of a deployed copy, in a browser')
    .option('--url <url>', 'Audit the copy whose home page is at this URL')
    .option('--site <folder>', 'Audit this build instead of dist/')
    .option('--all', 'Every page and state, in every language, at 320 and 1280 px, light and dark')
    .option('--page <path>', 'Only these pages, as in /training,/contact', list)
    .option('--language <tag>', 'Only these languages, as in fr,ar', list)
    .option('--state <name>', 'Only these states, as in mobile-menu; "rest" is untouched', list)
    .option('--width <px>', 'Only these widths, as in 320,768', list)
    .option('--shard <part>', 'Only this part of the run, as in 1/4')
    .option('--header <header>', 'Send this to the audited site, as in "X-Token: abc123"', repeated)
    .option('--ca <file>', "Trust this certificate authority for the site's HTTPS")
    .option('--root <folder>', 'The project whose dist/ is audited');
  const merge = new Option('--merge <reports...>', "Audit nothing: join these shards' reports");
  command
    .addOption(merge.conflicts(command.options.map((option) => option.attributeName())))
    .option('--baseline <report.json>', 'Fail only on violations that are new since this report')
    .option('--waivers <file>', 'Accept the violations in this file, until their waivers expire')
    .option('--sarif-violations-only', 'Leave undecided items out of report.sarif')
    .option('--out <folder>', 'Where the reports go', 'a11y-report')
    .addHelpText('after', '\nThe guides are docs/auditing.md and docs/audit-gate.md.')
    .action(runAudit);
}

function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** An option may be repeated, or hold several values with commas between them. */
function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((value) => value.trim())];
}

// Each module is imported when it is needed, so that --help and a refusal load no browser.
async function runAudit(options: AuditOptions): Promise<void> {
  const { out, baseline, merge } = options;
  const { clearReports, writeReports } = await import('#audit/report/output.ts');
  const { applyGate, readGate } = await import('#audit/gate/gate.ts');
  const { findShards, mergeShards } = await import('#audit/gate/merge.ts');
  const { summaryOf } = await import('#audit/report/terminal.ts');
  const gate = readGate(options);
  const shards = merge && findShards(merge);
  const audit = shards ? async () => mergeShards(shards) : await prepareAudit(options);
  await clearReports(out, [...(baseline ? [baseline] : []), ...(shards ?? [])]);

  const report = applyGate(await audit(), gate);
  const html = await writeReports(report, options);
  console.log([...summaryOf(report), `The report is ${html}`].map(plain).join('\n'));
  process.exitCode = exitCodes[report.outcome];
}

/** Refuses a mistaken selection or header now, while the last run's reports are still there. */
async function prepareAudit(options: AuditOptions): Promise<() => Promise<Report>> {
  const { url, site } = options;
  const selection = (await import('#audit/selection.ts')).select(options);
  const access = readAccess(options, process.env);
  return async () => {
    if (url !== undefined && site !== undefined) throw new Error('Give --url or --site, not both.');
    const target = url === undefined ? await findBuild(options) : readUrl(url);
    const { auditSite } = await import('#audit/audit-site.ts');
    // Progress goes to standard error, so that standard output holds only the result.
    const onProgress = (line: string): void => console.error(plain(access.hide(line)));
    return auditSite(target, { selection, access, onProgress, interruption }).catch(
      (error: unknown) => {
        if (error instanceof Error) error.message = access.hide(error.message);
        throw error;
      },
    );
  };
}

function readUrl(text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new Error(
      `"${text.replace(/.*@/s, '')}" is not a URL. Write it as in https://staging.example.com`,
    );
  }
  const url = new URL(text);
  if (url.username || url.password) {
    throw new Error(
      'Leave the user name and password out of --url. Set A11Y_USER and A11Y_PASSWORD.',
    );
  }
  return url;
}

/** The folder given with --site, or else dist/, which is built if it is missing. */
async function findBuild({ site, root }: AuditOptions): Promise<string> {
  const { outFolder, runBuild } = await import('./build.ts');
  const folder = outFolder({ root, out: site });
  if (existsSync(join(folder, 'index.html'))) return folder;
  if (site !== undefined) throw new Error(`${folder} is not a build: it has no index.html.`);
  await runBuild({ root }).catch((error: unknown) => {
    // Errors in the content are not violations, so they must not exit with 1.
    if (!(error instanceof ProblemsError)) throw error;
    throw new Error(`The site could not be built.\n\n${error.message}`, { cause: error });
  });
  return folder;
}

/** Resolves on Ctrl+C, or when CI ends the job. The process goes on, so that it can report. */
function interruption(): Promise<void> {
  return new Promise((resolve) => {
    // Not `once`: under npm, one Ctrl+C arrives twice.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}

/** What an audited site wrote must not drive the terminal. */
function plain(line: string): string {
  return plainText(line.replaceAll(/\p{Cc}/gu, ' '));
}
