import { finishAnimations, isRendered } from '../elements.ts';
import { looksOf } from '../focus-visibility.ts';
import {
  checkFocus,
  composite,
  controlSelector,
  hasInnerStops,
  isOperable,
  isTabbable,
  standsFor,
} from '../focus-walk.ts';
import { focus, focused, press, quiet, report, type Steps } from './steps.ts';
import { itemsBeyondTab } from './targets.ts';

const mostPresses = 60;

export function controlsAmong(elements: Element[]): Element[] {
  return elements.filter((element) => element.matches(controlSelector) && isOperable(element));
}

/** Presses Tab or Shift+Tab until `isOver`, judges each stop among the controls, and lists the stops. */
export async function* tabThrough(
  controls: Element[],
  key: string,
  isOver: (stops: Element[]) => boolean,
  opened?: string,
): Steps<Element[]> {
  const stops = [focused()];
  const resting = new Map(
    controls.filter((each) => each !== focused()).map((each) => [each, looksOf(each)]),
  );
  // A few more than there are controls, for a stop on the way in and for going round.
  let left = controls.length + 3;
  for (let presses = 0; left > 0 && !isOver(stops); presses++) {
    if (presses === mostPresses) {
      yield {
        skipped: `Tab was pressed only ${mostPresses} times in what ${opened ?? 'the page'} opened.`,
      };
      break;
    }
    yield { press: key };
    finishAnimations();
    const isSound = (stop: Element): boolean =>
      controls.includes(stop) && stop !== stops.at(-1) && !checkFocus(stop, resting);
    // A script may yet move the focus, or the page still be scrolling to it.
    if (!isSound(focused())) {
      await quiet();
      if (controls.includes(focused()) && !isSound(focused())) await scrollEnd();
    }
    const stop = focused();
    const found = controls.includes(stop) && !stop.matches('iframe') && checkFocus(stop, resting);
    if (found && !stops.includes(stop)) yield { found: [found], opened };
    if (stop !== stops.at(-1) || !hasInnerStops(stop)) left--;
    stops.push(stop);
  }
  return stops;
}

async function scrollEnd(): Promise<void> {
  const top = (): number => focused().getBoundingClientRect().top;
  for (let look = 0, last = NaN; look < 100 && top() !== last; look++) {
    last = top();
    await quiet();
  }
}

/** Checks that the keyboard gets from the control that has opened a panel to all that is in it. */
export async function* checkPanelReach(shown: Element[], opened: string): Steps {
  const controls = controlsAmong(shown);
  const start = focused();
  const countsOnArrows = controls.some(
    (control) => !isTabbable(control) || control.closest('[role=menu], [role=listbox]'),
  );
  if (countsOnArrows) {
    yield* press('ArrowDown');
    const isEntered = shown.includes(focused()) && (focused() !== start || controls.length === 1);
    if (isEntered || focused().hasAttribute('aria-activedescendant')) return;
    focus(start);
  }
  const missedBy = (stops: Element[]): Element[] =>
    controls.filter((control) => !stops.some((stop) => standsFor(stop, control)));
  const isOver = (stops: Element[]): boolean => !missedBy(stops).some(isTabbable);
  const stops = yield* tabThrough(controls, 'Tab', isOver, opened);

  const last = focused();
  const isStuck =
    stops.length > 2 && stops.at(-2) === last && shown.includes(last) && !hasInnerStops(last);
  if (isStuck) {
    yield report('keyboard-trap', last, 'Tab does not leave it.', opened);
    return;
  }
  // A panel that stays open is reached in the end, wherever it is in the page.
  const hasClosed = !controls.some(isRendered);
  for (const control of missedBy(stops)) {
    if (hasClosed && control.isConnected) {
      yield report('keyboard-reach', control, 'Its panel closes before Tab gets to it.', opened);
    } else if (isPassedBy(control))
      yield report('keyboard-reach', control, 'Tab passes it by.', opened);
  }
}

/** Whether neither the control, nor anything that stands for it, is a Tab stop. */
export function isPassedBy(control: Element): boolean {
  if (
    !isOperable(control) ||
    isTabbable(control) ||
    control.closest(composite)?.matches('[tabindex="0"]')
  )
    return false;
  return ![...document.querySelectorAll(controlSelector)].some(
    (stop) => standsFor(stop, control) && isTabbable(stop),
  );
}

/** Checks that an arrow key does something in a widget that is one Tab stop. */
export async function* checkArrows(widget: Element, opened?: string): Steps {
  const items = itemsBeyondTab(widget);
  const start = [...widget.querySelectorAll(controlSelector)].find(isTabbable);
  focus(start);
  await quiet();
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp']) {
    if ((yield* press(key)) || focused() !== start) return;
  }
  for (const item of items) {
    yield report('keyboard-reach', item, 'Neither Tab nor an arrow key gets to it.', opened);
  }
}
