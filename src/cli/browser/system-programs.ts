import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** The first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  // Debian keeps servers in /usr/sbin, which is on PATH only for root.
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isFile);
}

/** Runs an installer with its output on stderr, and says whether it succeeded. */
export function runInstaller(program: string, ...options: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, options, { env, stdio: ['ignore', 2, 2] }).status === 0;
}

/** Installs Debian packages when run as root on Debian. Anywhere else it returns false. */
export function installWithApt(...packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !isFile('/etc/debian_version')) return false;
  console.error(`Installing ${packages.join(', ')} with apt. This is needed only once.`);
  // One unreachable source fails the update, yet the others may well hold the packages.
  runInstaller('apt-get', 'update', '-qq');
  const options = ['-qq', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=300'];
  return runInstaller('apt-get', 'install', ...options, ...packages);
}
