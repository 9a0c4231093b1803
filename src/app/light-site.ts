// Part of the script in the head.
import { savesData } from '#ui/on-demand.ts';
import { readStored, writeStored } from '#ui/storage.ts';
import { loadScripts } from './script-loading.ts';

/** Visitors' browsers hold this key, so it must not change. */
const fullSiteKey = 'afara:full-site';

export const wantsLightSite = (): boolean =>
  savesData() && !readStored('localStorage', fullSiteKey);

/** The site as it is without scripts, until the visitor enters a form or asks for the full one. */
export function offerLightSite(startFullSite: () => void): void {
  const { dataset } = document.documentElement;
  dataset.light = 'on';
  function loadOnNeed(event: Event): void {
    const { target, type } = event;
    if (!(target instanceof Element)) return;
    if (target.closest('form,[data-widget=form-disclosure]')) loadScripts();
    if (type !== 'click' || !target.closest('[data-widget=full-site]')) return;
    // It is answered, and must not be kept for React to repeat.
    event.stopImmediatePropagation();
    writeStored('localStorage', fullSiteKey, 'on');
    // A browser remembers a module that failed for as long as the document lasts.
    if (dataset.light === 'failed') return location.reload();
    delete dataset.light;
    startFullSite();
    // The button has gone with its line.
    document.querySelector<HTMLElement>('header a')?.focus();
  }
  for (const sign of ['click', 'focusin']) addEventListener(sign, loadOnNeed, true);
}
