import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const tasks: (() => unknown)[] = [];

/** Runs the task once the current test file has ended. */
export function afterFile(task: () => unknown) {
  tasks.push(task);
}

export async function cleanUp() {
  for (const task of tasks.splice(0).toReversed()) await task();
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'afara-test-'));
  afterFile(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
