import { Command, CommanderError } from 'commander';
import { countOf, plainText, ProblemsError } from '#project/problems.ts';
import manifest from '../../package.json' with { type: 'json' };
import { addAuditCommand } from './audit.ts';
import type { BuildOptions } from './build.ts';
import { addConformanceCommand } from './conformance.ts';
import type { EditOptions } from './edit.ts';
import { addLocalesCommands } from './locales-commands.ts';
import { withNpmFlags } from './npm-flags.ts';
import { printError, printProblems } from './print.ts';
import { projectRoot } from './project-root.ts';
import type { ServeOptions } from './serve.ts';

// Each action imports its own module, so that --help loads no bundler, browser or schema.

function addServerCommand(program: Command, name: 'start' | 'serve', description: string): void {
  program
    .command(name)
    .description(description)
    .option('--port <number>', 'Listen on this port (default: PORT, or 3000)')
    .option('--host <address>', 'Listen here instead of on loopback; 0.0.0.0 lets others in')
    .option('--out <folder>', 'The folder of the build (default: dist)')
    .option('--root <folder>', 'The project to serve')
    .action(async (options: ServeOptions) => {
      const { runServer } = await import('./serve.ts');
      await runServer(options, { rebuild: name === 'start' });
    });
}

function addSiteCommands(program: Command): void {
  addServerCommand(program, 'start', 'Build the site, then serve it');
  program
    .command('build')
    .description('Build the site into dist/, samples and drafts too, for a preview')
    .option('--out <folder>', 'Build into this folder instead')
    .option('--release', 'The same as "afara release"')
    .option('--pseudo', 'Add the two pseudo-locales, for testing')
    .option('--root <folder>', 'The project to build')
    .action(async (options: BuildOptions) => (await import('./build.ts')).runBuild(options));
  program
    .command('release')
    .description('Build the site to publish: without samples or drafts, and only if it is ready')
    .option('--out <folder>', 'Build into this folder instead of dist/')
    .option('--root <folder>', 'The project to build')
    .action(async (options: BuildOptions) =>
      (await import('./build.ts')).runBuild({ ...options, release: true }),
    );
  program
    .command('check')
    .description('List what is left to do before the site is published')
    .option('--root <folder>', 'The project to check')
    .option('--json', 'Print the list as JSON')
    .action(async ({ root, json }: { root?: string; json?: boolean }) => {
      const { runCheck, runJsonCheck } = await import('./check.ts');
      process.exitCode = await (json ? runJsonCheck : runCheck)(root);
    });
  addServerCommand(
    program,
    'serve',
    'Serve the last build with the local inbox, building if there is none',
  );
}

function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('Copy a starter project into this folder, to edit as your own')
    .action(async () => (await import('./init.ts')).runInit('.'));
}

function addEditCommand(program: Command): void {
  program
    .command('edit')
    .description('Edit, translate and publish the site in your browser')
    .option('--port <number>', 'Listen on this port (default: PORT, or 3000)')
    .option('--url-only', 'Print its URL, and open no browser')
    .option('--root <folder>', 'The project to edit')
    .action(async (options: EditOptions) => (await import('./edit.ts')).runEdit(options));
}

const renameHelp = `
Example:
  npm run rename -- courses data_science data-science

A collection is named like its file in src/content. The guide is docs/editing.md.`;

function addRenameCommand(program: Command): void {
  program
    .command('rename <collection> <old> <new>')
    .description("Change a record's key in every file, and redirect its former URL")
    .option('--root <folder>', 'The project to work on')
    .addHelpText('after', renameHelp)
    .action(async (collection: string, from: string, to: string, { root }: { root?: string }) =>
      (await import('./rename.ts')).runRename(projectRoot(root), { collection, from, to }),
    );
}

/** Commander would read `--out --release` as a folder named "--release". */
function refuseMissingValues(command: Command): void {
  for (const [name, given] of Object.entries<unknown>(command.optsWithGlobals())) {
    if ([given].flat().some((value) => /^(--|$)/.test(String(value)))) {
      command.error(`error: --${name} needs a value`);
    }
  }
}

export function createProgram(): Command {
  const system = `${process.platform}-${process.arch} node-${process.version}`;
  const program = new Command('afara')
    .version(`afara/${manifest.version} ${system}`, '-v, --version', 'Show the version')
    .helpOption('-h, --help', 'Show this help')
    .helpCommand(false)
    .addHelpText('afterAll', '\nExit codes: 0 fine, 1 problems found, 2 could not run.')
    .showHelpAfterError('Add --help to see what the command takes.')
    // The value of a mistyped option may be a secret.
    .configureOutput({
      outputError: (text, write) =>
        write(plainText(text.replace(/(?<=option '--[\w-]+)=.*'/, "'"))),
    })
    .hook('preAction', (_, command) => refuseMissingValues(command))
    .exitOverride();
  addSiteCommands(program);
  addEditCommand(program);
  addInitCommand(program);
  addRenameCommand(program);
  addLocalesCommands(program);
  addAuditCommand(program);
  addConformanceCommand(program);
  return program;
}

/** Options may stand before the command, where Commander would not look for its own. */
function commandFirst(program: Command, args: string[]): string[] {
  const at = args.findIndex((arg) => program.commands.some((command) => command.name() === arg));
  return at > 0 && args[0]?.startsWith('--')
    ? [...args.slice(at, at + 1), ...args.toSpliced(at, 1)]
    : args;
}

/** Runs one command, and leaves its result in `process.exitCode`. */
export async function main(args: string[]): Promise<void> {
  try {
    const program = createProgram();
    await program.parseAsync(withNpmFlags(program, commandFirst(program, args)), { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      // Commander has printed its message, or the help that was asked for.
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else if (error instanceof ProblemsError) {
      const errors = error.problems.filter(({ severity }) => severity === 'error');
      printProblems(error.problems);
      console.error(`${countOf(errors.length, 'error')} to fix. No file was changed.`);
      process.exitCode = 1;
    } else {
      printError(error);
      process.exitCode = 2;
    }
  }
}
