import type { Command } from 'commander';
import type { Narrowing } from './choose-texts.ts';
import { projectRoot } from './project-root.ts';

const help = `
Examples:
  npm run locales -- status ha
  npm run locales -- export ha hausa.xlsx
  npm run locales -- import ha hausa.xlsx

A tag names a language: ha, fr, pt-BR. A file's name ends with .xlsx, .xliff, .xlf or .csv.
The guide is docs/translating.md.`;

const onPage = (command: Command): Command =>
  command.option(
    '--page <path>',
    'Only the texts of this page (repeatable)',
    (path: string, earlier: string[] | undefined) => [...(earlier ?? []), path],
  );

const narrowed = (command: Command): Command =>
  onPage(command)
    .option('--missing', 'Only the missing texts; with --outdated, those too')
    .option('--outdated', 'Only the outdated texts')
    .option('--skip-samples', 'Without the texts of sample records, which no release has');

export function addLocalesCommands(program: Command): void {
  const locales = program
    .command('locales')
    .description('Add, check, export and import translations')
    .option('--prune', 'With sync: delete translations of texts that English no longer has')
    .option('--root <folder>', 'The project to work on')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('after', help);
  const load = (): Promise<typeof import('./locales.ts')> => import('./locales.ts');
  const options = (): { root?: string; prune?: boolean } => locales.opts();
  const root = (): string => projectRoot(options().root);

  locales
    .command('add <tag>')
    .description('Start a language, with an empty place for every text')
    .action(async (tag: string) => (await load()).runAdd(root(), tag));
  narrowed(locales.command('status [tag]'))
    .description('Count the texts and words that are translated, missing and outdated')
    .option('--json', 'Print JSON')
    .action(async (tag: string | undefined, flags: Narrowing & { json?: boolean }) =>
      (await import('./locales-status.ts')).runStatus(root(), tag, flags),
    );
  locales
    .command('check [tag]')
    .description('List every problem, with its file, line, key and fix')
    .action(async (tag?: string) => (await load()).runLocalesCheck(root(), tag));
  narrowed(locales.command('export <tag> <file>'))
    .description('Write a language to a workbook, an XLIFF file or a CSV file')
    .action(async (tag: string, file: string, flags: Narrowing) =>
      (await load()).runExport(root(), tag, file, flags),
    );
  locales
    .command('import <tag> <file>')
    .description('Read such a file back: all of it, or nothing')
    .option('--trust-sheet', "Take the sheet's side in every conflict")
    .action(async (tag: string, file: string, flags: { trustSheet?: boolean }) =>
      (await load()).runImport(root(), tag, file, flags),
    );
  locales
    .command('confirm <tag> [key]')
    .description('Say that outdated translations are still right')
    .action(async (tag: string, key?: string) => (await load()).runConfirm(root(), tag, key));
  onPage(locales.command('mark <tag> <state> [key]'))
    .description('Mark texts as model-translated, translated, needs-review or reviewed')
    .action(async (tag: string, state: string, key: string | undefined, flags: Narrowing) =>
      (await load()).runMark(root(), tag, state, { ...flags, key }),
    );
  locales
    .command('accept <tag> <key> [warning]')
    .description("Accept a text's quality warnings, or one: number, english, length, term or name")
    .action(async (tag: string, key: string, kind?: string) =>
      (await load()).runAccept(root(), tag, key, kind),
    );
  locales
    .command('sync [tag]')
    .description('Record edits made by hand or by a platform in the baseline')
    .action(async (tag?: string) => (await load()).runSync(root(), tag, options()));
}
