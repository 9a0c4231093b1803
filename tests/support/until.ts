import { setTimeout as pause } from 'node:timers/promises';

const patienceMs = 60_000;

/** Waits for something to be so. `complaint` says what was still wrong when patience ran out. */
export async function until<Found>(look: () => Found | Promise<Found>, complaint: () => string) {
  const deadline = Date.now() + patienceMs;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await pause(50);
  }
  throw new Error(complaint());
}
