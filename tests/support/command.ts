import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import type { Environment } from '#project/settings.ts';
import { afterFile } from './clean-up.ts';

export const checkout = resolve(import.meta.dirname, '../..');
export const afara = join(checkout, 'src/cli/afara.js');

type RunOptions = { cwd?: string; environment?: Environment };

// Neither a developer's own settings nor vitest's NODE_ENV may reach the program under test.
const withheld = /^(SITE_URL|BASE_PATH|PORT|NODE_ENV|DEBUG|VITE_.*|VITEST.*|npm_(?!config_).*)$/;

export function launch(
  program: string,
  options: string[],
  { cwd = checkout, environment }: RunOptions = {},
) {
  const inherited = Object.entries(process.env).filter(([name]) => !withheld.test(name));
  const env = { ...Object.fromEntries(inherited), ...environment };
  const child = spawn(program, options, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const printed = { stdout: '', stderr: '', output: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      printed[stream] += text;
      printed.output += text;
    });
  }
  return { child, printed, closed: once(child, 'close') };
}

export async function run(program: string, options: string[], runOptions: RunOptions = {}) {
  const { child, printed, closed } = launch(program, options, runOptions);
  await closed;
  return { code: child.exitCode, ...printed };
}

/** Runs the command in a process of its own. Where that is not what is tested, use `callAfara`. */
export function runAfara(options: string[], runOptions?: RunOptions) {
  return run(process.execPath, [afara, ...options], runOptions);
}

/** Starts a server, which is stopped after the test file, and waits for it to print its URL. */
export async function startServer(program: string, options: string[], runOptions: RunOptions = {}) {
  const { child, printed, closed } = launch(program, options, runOptions);
  const stop = () => child.kill() && closed;
  afterFile(stop);
  const url = await new Promise<string>((found, failed) => {
    child.stdout.on('data', () => {
      const printedUrl = /(http:\S+)\/\n/.exec(printed.stdout)?.[1];
      if (printedUrl) found(printedUrl);
    });
    closed.then(() => failed(new Error(`The server ended:\n${printed.output}`)), failed);
  });
  return { url, printed, stop };
}
