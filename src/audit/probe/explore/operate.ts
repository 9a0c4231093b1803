import { isRendered, lineage } from '../elements.ts';
import { composite, controlSelector, isTabbable } from '../focus-walk.ts';
import { attempts } from './guard.ts';
import { buttonEvents, clickEvents, handles, keyEvents } from './handlers.ts';
import { click, focus, focused, press, quiet, report, type Step, type Steps } from './steps.ts';
import { hasPointer, nativeControl, type Target } from './targets.ts';

const shownByKeys = new Set<Element>();
/** Judged last, since a button that is yet to be tried may open the same. */
const openedByClick = new Map<Element, Element[]>();

const stateOf = ({ ariaExpanded, ariaChecked, ariaPressed }: Element): string =>
  [ariaExpanded, ariaChecked, ariaPressed].join();

const passedBy = (element: Element, opened?: string): Step =>
  report('keyboard-reach', element, 'It answers a click, but Tab passes it by.', opened);

/** Reports the controls that opened, by a click alone, what no key has opened. */
export function* checkOpenedByClick(): Generator<Step> {
  for (const [element, shown] of openedByClick) {
    if (element.isConnected && !shown.every((each) => shownByKeys.has(each))) {
      yield passedBy(element);
    }
  }
  openedByClick.clear();
}

/**
 * Operates the element by keyboard or, failing that, by a click, and reports one that needs the
 * click. Says whether the keyboard did it.
 */
export async function* operate(
  target: Target,
  panel: () => Element[],
  opened?: string,
): Steps<boolean> {
  const { element, reason } = target;
  const hasShown = (): boolean => panel().length > 0;
  const isNative = element.matches(nativeControl);
  const isReached = isTabbable(element) || element.closest(composite) !== null;
  if (isReached) {
    if (yield* operateByKeys(target, hasShown)) {
      for (const each of panel()) shownByKeys.add(each);
      return true;
    }
    if (reason === 'may open') return false;
  }
  const says = (): string => document.body.textContent + stateOf(element);
  const [said, tried] = [says(), attempts.length];
  const { hadEffect, isOfferedElsewhere } = await tryClick(element);
  if (isOfferedElsewhere) return false;

  if (isReached) {
    const hearsKeys = lineage(element).some((each) => handles(each, keyEvents));
    // A real button may hear the mouse only to draw a ripple.
    const hasActed = attempts.length > tried || says() !== said;
    const fails = isNative
      ? hasActed && reason === 'clickable'
      : hadEffect || (handles(element, clickEvents) && !hearsKeys);
    if (fails || hasShown()) {
      yield report(
        'keyboard-operable',
        element,
        'It answers a click, but neither Enter nor Space.',
        opened,
      );
    }
  } else if (!element.matches(controlSelector)) {
    // A listener alone may only count clicks, or keep them from the page behind.
    const isMeant =
      handles(element, [...clickEvents, ...buttonEvents]) &&
      (hasPointer(element) || element.matches('[onclick], [onmousedown], [ondblclick]'));
    if (hasShown() && isRendered(element) && !opened) openedByClick.set(element, panel());
    else if (hadEffect || isMeant || hasShown()) yield passedBy(element, opened);
  }
  return false;
}

async function* operateByKeys(
  { element, reason }: Target,
  hasShown: () => boolean,
): Steps<boolean> {
  focus(element);
  await quiet();
  // A tab, or a menu, may open as it gets the focus.
  if (hasShown() && element.matches('[aria-selected=true], [aria-expanded=true]')) return true;
  if (focused() !== element) return false;
  const keys = reason === 'may open' ? ['Enter'] : ['Enter', 'Space'];
  if (element.matches('[aria-haspopup], [aria-expanded]')) keys.push('ArrowDown');

  let isAnswered = false;
  // A handler that passes the key on as a click has done its part, whatever the click then does.
  const onClick = ({ isTrusted }: Event): void => void (isAnswered ||= !isTrusted);
  // So has one that keeps the key from the browser, which has no use for it on a made-up control.
  const onKey = ({ defaultPrevented }: Event): void =>
    void (isAnswered ||= defaultPrevented && !element.matches(nativeControl));
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey);
  for (const key of keys) {
    const tried = attempts.length;
    const hadEffect = yield* press(key);
    isAnswered ||= hadEffect || focused() !== element;
    // A link may lead to a page on Enter, and open its menu on another key.
    if (hasShown() || (isAnswered && (reason !== 'opens' || attempts.length === tried))) break;
  }
  removeEventListener('click', onClick, true);
  removeEventListener('keydown', onKey);
  return isAnswered || hasShown();
}

/** A click that only works a real control, or goes where a link goes, shuts nobody out. */
async function tryClick(
  element: Element,
): Promise<{ hadEffect: boolean; isOfferedElsewhere: boolean }> {
  let isPassedOn = false;
  const onEvent = ({ type, target }: Event): void => {
    if (!(target instanceof Element) || element.contains(target) || !stops.has(target)) return;
    isPassedOn ||= type === 'click' || target.matches('input, select, textarea');
  };
  const stops = new Set([...document.querySelectorAll(controlSelector)].filter(isTabbable));
  const others = [...stops].filter((stop) => stop !== element);
  const states = (): string => others.map(stateOf).join();
  const [tried, before, from] = [attempts.length, states(), location.href];
  for (const type of ['click', 'focusin']) addEventListener(type, onEvent, true);
  // A list may listen for clicks on its items.
  const part = [...element.querySelectorAll('*')].find((each) => each.childElementCount === 0);
  const hadEffect = await click(part?.matches(nativeControl) ? element : (part ?? element));
  for (const type of ['click', 'focusin']) removeEventListener(type, onEvent, true);
  const urls = [...attempts.slice(tried), location.href !== from && location.href];
  const isLinked = others.some(
    (stop) => stop instanceof HTMLAnchorElement && urls.includes(stop.href),
  );
  // Opening one item of an accordion may close another.
  const isFlipped = states() !== before && !element.matches('[aria-expanded], [aria-checked]');
  return { hadEffect, isOfferedElsewhere: isPassedOn || isLinked || isFlipped };
}
