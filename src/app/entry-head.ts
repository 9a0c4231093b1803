// Inlined in the head, so that it runs before the first paint. Keep it tiny.
import { preferenceNames, preferenceStorageKey } from '#schema/preferences.ts';
import { keepEarlyTyping } from '#sections/contact/early-typing.ts';
import { readStored } from '#ui/storage.ts';
import { hydratedEvent } from './hydrated-event.ts';

const patienceMs = { afterClick: 1500, atRest: 10_000 };
const { dataset } = document.documentElement;

for (const name of preferenceNames) {
  const choice = readStored('localStorage', preferenceStorageKey(name));
  if (choice) dataset[name] = choice;
}

/** Shows the page as it is without scripts: every panel open, and no dead button. */
function stopExpectingScripts(): void {
  if (!('hydrated' in dataset)) delete dataset.scripts;
}

function holdPress(event: MouseEvent): void {
  const button = event.target instanceof Element && event.target.closest('button');
  window.earlyPress = button || null;
  if (!button) return;
  // A half-hydrated React might act on it too, and the replay would then undo it.
  event.stopPropagation();
  setTimeout(stopExpectingScripts, patienceMs.afterClick);
}

dataset.scripts = '';
setTimeout(stopExpectingScripts, patienceMs.atRest);
addEventListener('click', holdPress, true);
addEventListener('input', keepEarlyTyping);
addEventListener(
  'error',
  ({ target }) => {
    if (target === window || target instanceof HTMLScriptElement) stopExpectingScripts();
  },
  true,
);
addEventListener(hydratedEvent, () => removeEventListener('click', holdPress, true));
