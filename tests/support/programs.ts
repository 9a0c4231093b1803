import { findProgram, installWithApt } from '#cli/browser/system-programs.ts';

/** Finds or installs a system program. Tests that need it may skip without it, but never in CI. */
export function hasProgram(name: string, packages = [name]) {
  if (findProgram(name) ?? (installWithApt(...packages) && findProgram(name))) return true;
  const reason = `${name} is not on PATH. On Debian: sudo apt install ${packages.join(' ')}`;
  if (process.env.CI === 'true') throw new Error(reason);
  console.warn(`Skipping tests, because ${reason}`);
  return false;
}
