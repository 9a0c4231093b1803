import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterFile } from '#tests/support/clean-up.ts';
import { until } from './until.ts';

// The shell leads a process group, and ends all of it once its input closes. That also happens
// when the test run is killed, so no Orca is left behind to stand in the way of the next.
// It waits for the program first, since even a dead Orca counts until it has been reaped.
const tether = `
  exec 3<&0
  "$@" & program=$!
  (read -r _ <&3; kill -KILL $program) &
  wait $program
  kill -KILL 0
`;

type Options = {
  env: NodeJS.ProcessEnv;
  isReady: (output: string) => unknown;
};

/** Runs a program until the test file ends. Returns what it had printed by the time it was ready. */
export async function startDaemon(command: string[], { env, isReady }: Options) {
  const child = spawn('sh', ['-c', tether, 'sh', ...command], { env, detached: true });
  const ended = once(child, 'exit');
  afterFile(() => child.stdin.destroy() && ended);

  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const complaint = () => `${command[0]} did not start. It printed:\n${output}`;
  await until(() => {
    if (child.signalCode) throw new Error(complaint());
    return isReady(output);
  }, complaint);
  return output;
}

/** Starts a display that nobody sees, and returns its name. */
export async function startDisplay(env: NodeJS.ProcessEnv) {
  // Xvfb picks a free display, and prints its number.
  const numberIn = (output: string) => /^(\d+)\n/m.exec(output)?.[1];
  const command = 'Xvfb -displayfd 1 -screen 0 1280x900x24 -nolisten tcp -noreset'.split(' ');
  return `:${numberIn(await startDaemon(command, { env, isReady: numberIn }))}`;
}
