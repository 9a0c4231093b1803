import { lineage } from '../elements.ts';
import { composite, controlSelector, isTabbable } from '../focus-walk.ts';
import { attempts } from './guard.ts';
import { buttonEvents, clickEvents, handles, keyEvents } from './handlers.ts';
import { click, focus, focused, press, quiet, report, type Steps } from './steps.ts';
import { hasPointer, nativeControl, type Target } from './targets.ts';

/**
 * Operates the element by keyboard or, failing that, by a click, and reports one that needs the
 * click. Says whether the keyboard did it.
 */
export async function* operate(
  target: Target,
  hasShown: () => boolean,
  opened?: string,
): Steps<boolean> {
  const { element, reason } = target;
  const isNative = element.matches(nativeControl);
  const isReached = isTabbable(element) || element.closest(composite) !== null;
  const hasHandler = handles(element, [...clickEvents, ...buttonEvents]);
  if (isReached) {
    if (yield* operateByKeys(target, hasShown)) return true;
    if (reason === 'may open') return false;
  }
  const { hadEffect, isOfferedElsewhere } = await tryClick(element);
  if (isOfferedElsewhere) return false;

  if (isReached) {
    const hearsKeys = isNative || lineage(element).some((each) => handles(each, keyEvents));
    // Arrow keys operate the items of a composite widget, and a click on a chosen item does nothing.
    const fails = isNative
      ? hasShown() || (hadEffect && reason === 'clickable')
      : hadEffect || (hasHandler && !hearsKeys);
    if (fails) {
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
      hasHandler &&
      (hasPointer(element) || element.matches('[onclick], [onmousedown], [ondblclick]'));
    if (hadEffect || isMeant) {
      yield report('keyboard-reach', element, 'It answers a click, but Tab passes it by.', opened);
    }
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
  addEventListener('click', onClick, true);
  for (const key of keys) {
    const tried = attempts.length;
    const hadEffect = yield* press(key);
    isAnswered ||= hadEffect || focused() !== element;
    // A link may lead to a page on Enter, and open its menu on another key.
    if (hasShown() || (isAnswered && (reason !== 'opens' || attempts.length === tried))) break;
  }
  removeEventListener('click', onClick, true);
  return isAnswered || hasShown();
}

/** A click that only passes on to a real control, or goes where a link goes, shuts nobody out. */
async function tryClick(
  element: Element,
): Promise<{ hadEffect: boolean; isOfferedElsewhere: boolean }> {
  let isPassedOn = false;
  const onEvent = ({ type, target }: Event): void => {
    if (!(target instanceof Element) || element.contains(target) || !stops.has(target)) return;
    isPassedOn ||= type === 'click' || target.matches('input, select, textarea');
  };
  const stops = new Set([...document.querySelectorAll(controlSelector)].filter(isTabbable));
  const tried = attempts.length;
  for (const type of ['click', 'focusin']) addEventListener(type, onEvent, true);
  // A list may listen for clicks on its items.
  const part = [...element.querySelectorAll('*')].find((each) => each.childElementCount === 0);
  const hadEffect = await click(part?.matches(nativeControl) ? element : (part ?? element));
  for (const type of ['click', 'focusin']) removeEventListener(type, onEvent, true);
  const isLinked = [...stops].some(
    (stop) =>
      stop !== element && stop instanceof HTMLAnchorElement && attempts.includes(stop.href, tried),
  );
  return { hadEffect, isOfferedElsewhere: isPassedOn || isLinked };
}
