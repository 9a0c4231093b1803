import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram } from '#audit/chromium.ts';
import { temporaryFolder } from '#tests/support/clean-up.ts';
import { startDaemon, startDisplay } from '#tests/support/daemon.ts';

export type Desktop = Awaited<ReturnType<typeof startDesktop>>;

const busLauncher = '/usr/libexec/at-spi-bus-launcher';
const programs = ['orca', 'Xvfb', 'xkbcomp', 'dbus-daemon', 'speech-dispatcher', 'xdotool'];
const packages = 'orca xvfb dbus at-spi2-core speech-dispatcher xdotool xkb-data x11-xkb-utils';

export function requirePrograms() {
  const missing = programs.filter((name) => !findProgram(name));
  if (!existsSync(busLauncher)) missing.push(busLauncher);
  if (missing.length === 0) return;
  throw new Error(
    `The screen reader tests cannot find ${missing.join(', ')}. On Debian: apt install ${packages}`,
  );
}

/** A display, a session bus and a home of their own, so that the developer's are left alone. */
export async function startDesktop() {
  const home = temporaryFolder();
  const bus = join(home, 'bus');
  const env: Record<string, string> = {
    PATH: process.env.PATH ?? '',
    HOME: home,
    LANG: 'C.UTF-8',
    XDG_RUNTIME_DIR: home,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${bus}`,
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
  };

  const run = async (program: string, ...options: string[]) =>
    (await promisify(execFile)(program, options, { env })).stdout;
  const start = (command: string[], isReady: (output: string) => unknown) =>
    startDaemon(command, { env, isReady });
  const write = (file: string, lines: string[]) => {
    mkdirSync(dirname(join(home, file)), { recursive: true });
    writeFileSync(join(home, file), `${lines.join('\n')}\n`);
  };

  env.DISPLAY = await startDisplay(env);

  await start(['dbus-daemon', '--session', `--address=unix:path=${bus}`], () => existsSync(bus));
  const listNames =
    '--print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.ListNames'.split(' ');
  await start([busLauncher, '--launch-immediately'], async () =>
    (await run('dbus-send', ...listNames)).includes('org.a11y.Bus'),
  );

  return { home, env, run, start, write };
}
