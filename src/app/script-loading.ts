// Part of the script in the head.

/**
 * Whether it is one of `oldestBrowsers` or later. A listener's signal came with Chrome 90 and
 * Safari 15, and `aspect-ratio` with Firefox 89.
 */
export function isRecentBrowser(): boolean {
  let readsSignal = false;
  addEventListener('test', () => {}, {
    get signal() {
      readsSignal = true;
      return undefined;
    },
  });
  return (
    readsSignal && CSS.supports('aspect-ratio:1') && !navigator.userAgent.includes('Opera Mini')
  );
}

/** The entry comes first. They have no tags in the HTML, from which every browser would fetch them. */
const files = document.currentScript?.dataset.files?.split(' ') ?? [];

function add(tag: 'link' | 'script', properties: object): void {
  // The page reads without them, so they wait for whatever it paints with.
  const low = { fetchPriority: 'low' };
  document.head.append(Object.assign(document.createElement(tag), low, properties));
}

export function loadScripts(): void {
  const [src] = files;
  if (!src) return;
  for (const href of files.splice(0)) add('link', { rel: 'modulepreload', href });
  const run = (): void => add('script', { type: 'module', src });
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', run);
  else run();
}
