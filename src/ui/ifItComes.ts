/** How long a visitor is kept waiting for code that the page can do without. */
const codePatienceMs = 5000;

/** Resolves to undefined if the loading fails or hangs. An import has no time limit of its own. */
export function ifItComes<Loaded>(
  loading: Promise<Loaded>,
  patienceMs = codePatienceMs,
): Promise<Loaded | undefined> {
  return new Promise((resolve) => {
    const goWithout = (): void => resolve(undefined);
    loading.then(resolve, goWithout);
    setTimeout(goWithout, patienceMs);
  });
}
