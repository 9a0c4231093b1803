import type { OwnRuleId, Violation } from '../../rules.ts';
import { finishAnimations, frames, isOnScreen, isVisible, violation } from '../elements.ts';
import { stopSlowTimers } from '../motion.ts';
import { attempts } from './guard.ts';

/** What the probe asks of its driver, explore.ts. */
export type Step =
  | { press: string }
  | { pointAt: [number, number] }
  | { found: Violation[]; opened?: string }
  | { shownBy: string }
  | { skipped: string }
  | { isInForm: boolean };

export type Steps<Result = void> = AsyncGenerator<Step, Result>;

export const dialogSelector = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true]';

export function report(id: OwnRuleId, element: Element, detail: string, opened?: string): Step {
  return { found: [violation(id, element, detail)], opened };
}

/** A longer timer is no part of opening or closing. */
const longestDelay = 1000;
const mostFrames = 120;

let changes = 0;
let busyUntil = 0;

// Widgets put off their work, as Bootstrap does until a fade should have ended.
window.setTimeout = new Proxy(window.setTimeout, {
  apply(start, _, values: [TimerHandler, number?]): unknown {
    const [, delay = 0] = values;
    if (Reflect.get(window, 'event') && delay <= longestDelay) {
      busyUntil = Math.max(busyUntil, performance.now() + delay);
    }
    return Reflect.apply(start, window, values);
  },
});

export async function startWatching(): Promise<void> {
  // The page may still be answering the last change of its width.
  await quiet();
  // A clock or a slide show would pass for the answer to a press.
  stopSlowTimers();
  // Nor does what changes with every frame say anything of a press.
  const restless = new Set<Node>();
  let isIdle = true;
  new MutationObserver((records) => {
    const isChange = (record: MutationRecord): boolean =>
      !restless.has(record.target) && !notesDevice(record) && !isUndone(record, records);
    if (isIdle) for (const { target } of records) restless.add(target);
    else if (records.some(isChange)) changes++;
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeOldValue: true,
  });
  for (const type of ['toggle', 'change', 'play', 'pause', 'hashchange']) {
    addEventListener(type, () => changes++, true);
  }
  await frames(3);
  isIdle = false;
}

/** Many sites note on the body, or above it, whether the mouse or a key was used last. */
function notesDevice({ target, attributeName: name, oldValue }: MutationRecord): boolean {
  if (!name || !(target instanceof Element) || !target.contains(document.body)) return false;
  const words = [oldValue, target.getAttribute(name)].flatMap(
    (value) => value?.match(/\S+/g) ?? [],
  );
  const changed = words.filter((word) => words.indexOf(word) === words.lastIndexOf(word));
  return changed.every((word) => /mouse|key|input|pointer|touch|focus|tabbing/i.test(name + word));
}

/** Whether an attribute is as it was, as after a class that lasts while the button is down. */
function isUndone(
  { target, attributeName: name }: MutationRecord,
  records: MutationRecord[],
): boolean {
  if (!name || !(target instanceof Element)) return false;
  const first = records.find((each) => each.target === target && each.attributeName === name);
  const none = /^(class|style)$/.test(name) ? '' : null;
  return (target.getAttribute(name) ?? none) === (first?.oldValue ?? none);
}

/** Waits until the timers that an event has set are over, and two frames bring no change. */
export async function quiet(): Promise<void> {
  for (let frame = 0, still = 0; still < 2 && frame < mostFrames; frame++) {
    const [before, isBusy] = [changes, performance.now() < busyUntil];
    await frames(1);
    finishAnimations();
    still = changes === before && !isBusy ? still + 1 : 0;
  }
}

/** Gives a function that says whether the page has done anything since. */
export function watchForEffect(): () => boolean {
  const count = (): number => changes + attempts.length;
  const before = count();
  return () => count() > before;
}

/** Says whether the page did anything. */
export async function* press(key: string): Steps<boolean> {
  const hadEffect = watchForEffect();
  yield { press: key };
  await quiet();
  return hadEffect();
}

/** Clicks by script, which reaches the element whatever lies over it. */
export async function click(element: Element): Promise<boolean> {
  const hadEffect = watchForEffect();
  const options = { bubbles: true, cancelable: true, view: window, pointerType: 'mouse' };
  const types = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];
  for (const type of types) element.dispatchEvent(new PointerEvent(type, options));
  await Promise.resolve();
  if (!hadEffect()) element.dispatchEvent(new MouseEvent('dblclick', options));
  await quiet();
  return hadEffect();
}

export function focus(element: Element | undefined): void {
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus();
}

export function focused(): Element {
  return document.activeElement ?? document.body;
}

export function isShown(element: Element): boolean {
  if (!isVisible(element)) return false;
  const style = (): CSSStyleDeclaration => getComputedStyle(element);
  // A drawer may wait beside the window, and a panel may be folded to no height.
  if (element.matches(dialogSelector)) return style().position !== 'fixed' || isOnScreen(element);
  return element.clientHeight > 0 || element.scrollHeight === 0 || style().overflowY !== 'hidden';
}

/** Gives a function that lists the elements that have appeared since. */
export function watchForShown(): () => Element[] {
  const shown = (): Element[] => [...document.body.querySelectorAll('*')].filter(isShown);
  const before = new Set(shown());
  return () => shown().filter((element) => !before.has(element));
}
