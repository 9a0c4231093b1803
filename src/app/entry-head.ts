// Inlined in the head, so that it runs before the first paint. Keep it tiny.
// A browser that cannot parse it, as Opera Mini cannot, loads no other script.
import { keepEarlyTyping } from '#sections/contact/early-typing.ts';
import { preferenceNames, preferenceStorageKey, readStored } from '#ui/storage.ts';
import { startedEvent } from './early-visit.ts';
import { offerLightSite, wantsLightSite } from './light-site.ts';
import { isRecentBrowser, loadScripts } from './script-loading.ts';

const timeoutMs = { afterClick: 1500, atRest: 10_000 };
const { dataset } = document.documentElement;
let started = false;

for (const name of preferenceNames) {
  const choice = readStored('localStorage', preferenceStorageKey(name));
  if (choice) dataset[name] = choice;
}

/** Shows the page as it is without scripts: every panel open, and no dead button. */
function stopExpectingScripts(): void {
  if (!started) delete dataset.scripts;
}

function holdPress(event: MouseEvent): void {
  if (started) return;
  const button = event.target instanceof Element && event.target.closest('button');
  window.earlyPress = button || null;
  if (!button) return;
  // A React that has half started might act on it too, and the replay would then undo it.
  event.stopPropagation();
  setTimeout(stopExpectingScripts, timeoutMs.afterClick);
}

/** The browser jumps to an anchor before the router can note where the page was. */
function notePosition({ target, defaultPrevented }: MouseEvent): void {
  if (defaultPrevented || !(target instanceof Element && target.closest('a[href^="#"]'))) return;
  history.replaceState({ ...history.state, top: scrollY }, '');
}

function noteFailure({ target }: Event): void {
  // An analytics script is no module. Blockers often stop it, and the page works without it.
  const isOurs = target instanceof HTMLScriptElement && target.type === 'module';
  if (target === window || isOurs) stopExpectingScripts();
  if (isOurs && dataset.light) dataset.light = 'failed';
}

function expectScripts(): void {
  dataset.scripts = '';
  setTimeout(stopExpectingScripts, timeoutMs.atRest);
  // Any sooner, they would delay the first paint. A hidden tab has none.
  new PerformanceObserver(loadScripts).observe({ type: 'paint', buffered: true });
  addEventListener('DOMContentLoaded', loadScripts);
}

if (isRecentBrowser()) {
  const isLight = wantsLightSite();
  if (isLight) offerLightSite(expectScripts);
  if (!isLight || 'needsScripts' in dataset) expectScripts();
}
addEventListener(startedEvent, () => (started = true));
addEventListener('click', holdPress, true);
addEventListener('click', notePosition);
for (const sign of ['wheel', 'pointerdown', 'keydown']) {
  addEventListener(sign, () => (window.visitorActed = true), { passive: true });
}
// After a reload, Back can reach another page of this document while no router is there to draw it.
const { pathname } = location;
addEventListener('popstate', () => {
  const hasRouter = started && 'scripts' in dataset;
  if (!hasRouter && location.pathname !== pathname) location.reload();
});
addEventListener('input', keepEarlyTyping);
addEventListener('error', noteFailure, true);
