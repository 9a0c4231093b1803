/** How long a visitor is kept waiting for code that the page can do without. */
const codeTimeoutMs = 5000;

/** Resolves to undefined if the loading fails or hangs. An import has no time limit of its own. */
export function orGiveUp<Loaded>(
  loading: Promise<Loaded>,
  timeoutMs = codeTimeoutMs,
): Promise<Loaded | undefined> {
  return new Promise((resolve) => {
    const goWithout = (): void => resolve(undefined);
    loading.then(resolve, goWithout);
    setTimeout(goWithout, timeoutMs);
  });
}

/** Safari cannot say when it is idle, so it waits for about as long as a page takes to settle. */
export function whenIdle(task: () => void): void {
  if (typeof requestIdleCallback === 'function') requestIdleCallback(task, { timeout: 3000 });
  else setTimeout(task, 500);
}

/** Whether the visitor has asked to save data, in which case nothing is fetched ahead of need. */
export function savesData(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return connection?.saveData === true || matchMedia('(prefers-reduced-data: reduce)').matches;
}
