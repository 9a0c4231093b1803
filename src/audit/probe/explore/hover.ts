import { isRendered, selectorOf } from '../elements.ts';
import { controlSelector, isTabbable, standsFor } from '../focus-walk.ts';
import { controlsAmong } from './reach.ts';
import { focus, focused, press, quiet, report, watchForShown, type Steps } from './steps.ts';
import { hasWords, nativeControl } from './targets.ts';

/** Points at the element, audits what that shows, and checks that the keyboard can show it too. */
export async function* checkHover(host: Element, opened?: string): Steps {
  const before = new Set([...document.body.querySelectorAll('*')].filter(isRendered));
  const appeared = watchForShown();
  const { x, y, width, height } = host.getBoundingClientRect();
  yield { pointAt: [x + width / 2, y + height / 2] };
  await quiet();
  // What was only faded out is within reach of Tab and of a screen reader.
  const shown = appeared().filter((element) => !before.has(element));
  const panel = shown.find(hasWords);
  const controls = controlsAmong(shown);
  if (panel) yield { shownBy: selectorOf(host) };
  yield { pointAt: [-1, -1] };
  await quiet();
  if (!panel) return;

  const stops = [...document.querySelectorAll(controlSelector)].filter(
    (stop) => isTabbable(stop) && !shown.includes(stop),
  );
  const isElsewhere = (control: Element): boolean => stops.some((stop) => standsFor(stop, control));
  if (controls.length > 0 && controls.every(isElsewhere)) return;
  // A hint that repeats the control's name gives nothing new.
  const words = panel.textContent.trim();
  if (controls.length === 0 && host.closest('[aria-label]')?.ariaLabel === words) return;

  // The button that opens a menu may stand beside the link that is pointed at.
  const near = stops.filter((stop) => stop.contains(host) || host.contains(stop));
  const beside = stops.filter(
    (stop) =>
      stop.parentElement === host.parentElement || stop.getAttribute('aria-controls') === panel.id,
  );
  const isOpen = (): boolean =>
    isRendered(panel) || appeared().some((each) => each.textContent.trim() === words);
  for (const stop of new Set([...near, ...beside.slice(0, 3)])) {
    focus(stop);
    await quiet();
    const canPress =
      !stop.closest('form') || !stop.matches(nativeControl) || stop.matches('a, [type=button]');
    for (const key of canPress ? ['Enter', 'Space', 'ArrowDown'] : []) {
      if (!isOpen() && focused() === stop) yield* press(key);
    }
    if (isOpen()) {
      yield* press('Escape');
      return;
    }
  }
  yield report('hover-only', host, 'What it shows under the pointer, no key shows.', opened);
}
