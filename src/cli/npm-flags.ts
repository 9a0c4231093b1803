// npm keeps every flag that stands before `--`, and PowerShell can drop the `--` itself. All that
// then reaches the program is a variable, as in npm_config_release=true.
import type { Command, Option } from 'commander';
import { plainText } from '#project/problems.ts';
import { nearest } from '#project/spelling.ts';

const prefix = 'npm_config_';

/** A shorter name is too often near one of npm's own settings, as "call" is near "all". */
const shortestMistyped = 5;

function allOptions({ options, commands }: Command): Option[] {
  return [...options, ...commands.flatMap(allOptions)];
}

/** The commands that the arguments name, as `locales` and then `sync`. */
function commandsIn({ commands }: Command, args: string[]): Command[] {
  const [first] = args.flatMap((arg) => commands.filter((command) => command.name() === arg));
  return first ? [first, ...commandsIn(first, args.slice(args.indexOf(first.name()) + 1))] : [];
}

function asArguments(option: Option, value: string, command: string): string[] {
  const flag = `--${option.name()}`;
  if (option.isBoolean()) return ['', 'false'].includes(value) ? [] : [flag];
  // Of "--out site", npm keeps "true" and passes "site" on, among the other arguments.
  if (['', 'true'].includes(value)) {
    throw new Error(
      `npm kept ${flag} for itself, and lost its value. Write it with "=", as in ${option.flags.replace(' ', '=')}, or run: npx afara ${command} ${option.flags}`,
    );
  }
  return value.split('\n\n').map((each) => `${flag}=${each}`);
}

/** The arguments, with the flags that npm kept. Says what it did about each of them. */
export function withNpmFlags(program: Command, args: string[]): string[] {
  const commands = commandsIn(program, args);
  if (commands.length === 0) return args;
  const command = commands.map((each) => each.name()).join(' ');
  const own = commands.flatMap(({ options }) => options);
  const known = program.commands.flatMap(allOptions).map((option) => option.name());

  const kept = Object.entries(process.env).flatMap(([variable, value = '']) => {
    if (!variable.toLowerCase().startsWith(prefix)) return [];
    const name = variable.slice(prefix.length).toLowerCase().replaceAll('_', '-');
    if (name === command || args.some((arg) => arg.split('=')[0] === `--${name}`)) return [];
    const option = own.find((each) => each.name() === name);
    if (option) return asArguments(option, value, command);
    if (known.includes(name) || (name.length >= shortestMistyped && nearest(name, known))) {
      console.warn(plainText(`--${name} is ignored: "afara ${command}" has no such flag.`));
    }
    return [];
  });
  // A header holds a secret.
  const shown = kept.map((flag) => flag.replace(/^(--header=).*/s, '$1…')).join(' ');
  if (kept.length > 0) console.warn(plainText(`Using what npm kept for itself: ${shown}`));
  return [...args, ...kept];
}
