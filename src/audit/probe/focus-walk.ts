import type { Violation } from '../rules.ts';
import {
  violation,
  finishAnimations,
  frames,
  isOnScreen,
  isRendered,
  isVisible,
  selectorOf,
} from './elements.ts';
import { looksOf, outlineProblem, sightOf } from './focus-visibility.ts';

export type Step = { done: boolean; violations: Violation[] };

/** Elements with stops of their own inside, which the page cannot see, and how many at most. */
const manyStops = `iframe, object, embed, video, audio,
  input:is([type^=date], [type=time], [type=month], [type=week])`;
const mostInnerStops = 200;
const mostIdlePresses = 20;

/** A panel may be closing, or the page still scrolling, just after a key press. */
const patienceInFrames = { still: 30, scrolling: 300 };

let controls: Element[] = [];
let inOpenPanels: Element[] = [];
let restingLooks = new Map<Element, string>();
let stops: Element[] = [];
let innerStops = 0;
let lastPress: Event | undefined;

addEventListener('keydown', (event) => (lastPress = event), true);

/** A web component keeps its stops in a shadow tree. */
export function hasInnerStops(stop: Element): boolean {
  return stop.matches(manyStops) || stop.localName.includes('-') || stop.shadowRoot !== null;
}

/** The controls that are out of the Tab order for this walk, each with its own tabindex. */
let passed = new Map<Element, string | null>();

export function endWalk(): void {
  for (const [control, tabindex] of passed) {
    if (tabindex === null) control.removeAttribute('tabindex');
    else control.setAttribute('tabindex', tabindex);
  }
}

export function startWalk(known?: string): void {
  const all = findControls();
  const inKnown = all.filter((control) => known && control.closest(known));
  passed = new Map(inKnown.map((control) => [control, control.getAttribute('tabindex')]));
  for (const control of inKnown) control.setAttribute('tabindex', '-1');
  controls = all.filter((control) => !passed.has(control));
  inOpenPanels = controls.filter(isInOpenPanel);
  const resting = controls.filter((control) => control !== document.activeElement);
  restingLooks = new Map(resting.map((control) => [control, looksOf(control)]));
  stops = [];
  innerStops = 0;
}

/** Judges where the last press left the focus. The walk is over when a stop comes round again. */
export async function inspectStop(): Promise<Step> {
  // Between the last control and the first, the focus is on the browser, and this is the body.
  // The browser may hand it back at any moment, which must not come in the middle of a later press.
  if (document.activeElement === document.body) await frames(2);
  const stop = document.activeElement ?? document.body;
  const isInside = stop === stops.at(-1) && (stop === document.body || hasInnerStops(stop));
  innerStops = isInside ? innerStops + 1 : 0;
  if (isInside && innerStops < (stop === document.body ? mostIdlePresses : mostInnerStops))
    return { done: false, violations: [] };

  // A control that throws the focus off also leaves it on the body, so that alone ends nothing.
  if (stops.includes(stop) && (stop !== document.body || isInside)) {
    return { done: true, violations: checkWholeWalk(stop) };
  }
  stops.push(stop);
  // The browser, or the framed page, draws the focus inside these.
  if (stop === document.body || stop.matches('iframe')) return { done: false, violations: [] };

  let found = checkFocus(stop);
  let still = 0;
  for (
    let frame = 0;
    found && still < patienceInFrames.still && frame < patienceInFrames.scrolling;
    frame++
  ) {
    const top = scrollY;
    await frames(1);
    still = scrollY === top ? still + 1 : 0;
    finishAnimations();
    found = document.activeElement === stop ? checkFocus(stop) : undefined;
  }
  return { done: false, violations: found ? [found] : [] };
}

export function checkFocus(stop: Element, resting = restingLooks): Violation | undefined {
  const sight = sightOf(stop);
  if (!sight.seen) {
    return sight.cover
      ? violation('focus-covered', stop, `It is under ${selectorOf(sight.cover)}.`)
      : violation('focus-visible', stop, 'It has the focus, but is not on screen.');
  }
  // The focus is on one of its inner parts, where the browser draws the ring.
  if (hasInnerStops(stop) && !stop.matches(':focus-visible')) return undefined;
  const detail = outlineProblem(stop, sight.stack);
  if (!detail || resting.get(stop) !== looksOf(stop)) return undefined;
  return violation('focus-visible', stop, detail);
}

function checkWholeWalk(repeated: Element): Violation[] {
  const loop = stops.slice(stops.indexOf(repeated));
  // Chromium may go from the last control straight to the first, with no stop on the browser.
  // Where a script has taken the key and sent it there, the browser is out of reach.
  const tabbable = controls.filter(isTabbable);
  const holdsEnds = [tabbable[0], tabbable.at(-1)].every(
    (end) => !end || !isOperable(end) || loop.some((stop) => standsFor(stop, end)),
  );
  const wentRound =
    loop.includes(document.body) ||
    (holdsEnds && !lastPress?.defaultPrevented) ||
    (Boolean(openModal()) && (holdsEnds || loop.length > 1));
  if (!wentRound) {
    const detail = `The focus keeps coming back here, in a loop of ${loop.length}.`;
    return [violation('keyboard-trap', repeated, detail)];
  }
  return controls
    .filter((control) => !stops.some((stop) => standsFor(stop, control)))
    .filter((control) => isOperable(control) || inOpenPanels.includes(control))
    .map((control) => violation('keyboard-reach', control, 'Tab passes it by.'));
}

const roles = 'button link checkbox radio switch tab menuitem slider textbox combobox'.split(' ');

export const controlSelector = [
  'a[href], button, input, select, textarea, summary, iframe',
  'video[controls], audio[controls], [tabindex]:not([tabindex^="-"])',
  ...roles.map((role) => `[role="${role}"]`),
].join();

/** Widgets that are one Tab stop, with the arrow keys moving inside them. */
export const composite = `[role=tablist], [role=radiogroup], [role=toolbar], [role=menu],
  [role=menubar], [role=listbox], [role=tree], [role=treegrid], [role=grid]`;

export function openModal(): Element | undefined {
  const dialogs = document.querySelectorAll('dialog:modal, [role=dialog], [role=alertdialog]');
  // Radix leaves out aria-modal, and hides the rest of the page instead.
  const pageIsHidden = document.querySelector('main')?.closest('[aria-hidden=true], [inert]');
  return [...dialogs].findLast(
    (dialog) =>
      isVisible(dialog) &&
      (dialog.matches(':modal') || isOnScreen(dialog)) &&
      (dialog.matches(':modal, [aria-modal=true]') ||
        Boolean(pageIsHidden ?? document.querySelector('[data-aria-hidden]'))),
  );
}

/** Everything that a visitor with a pointer could operate now. */
function findControls(): Element[] {
  return [...(openModal() ?? document).querySelectorAll(controlSelector)].filter(isOperable);
}

export function isTabbable(element: Element): boolean {
  // A link with no href claims a tabIndex of 0, and takes no focus.
  if (element.matches('a:not([href], [tabindex])')) return false;
  const canFocus = element instanceof HTMLElement || element instanceof SVGElement;
  return canFocus && element.tabIndex >= 0 && isOperable(element);
}

export function isOperable(control: Element): boolean {
  return isRendered(control) && !control.closest(':disabled, [inert], [aria-hidden=true]');
}

/** Whether reaching `stop` gives the keyboard what `control` offers. */
export function standsFor(stop: Element, control: Element): boolean {
  if (stop === control || control.closest(composite)?.contains(stop)) return true;
  if (stop instanceof HTMLAnchorElement && control instanceof HTMLAnchorElement) {
    return stop.href === control.href;
  }
  return (
    stop.matches('input[type=radio][name]') &&
    stop.getAttribute('name') === control.getAttribute('name')
  );
}

/** Whether the control is in a panel that a button has opened. */
function isInOpenPanel(control: Element): boolean {
  return [...document.querySelectorAll('[aria-expanded=true][aria-controls]')].some((button) =>
    document.getElementById(button.getAttribute('aria-controls') ?? '')?.contains(control),
  );
}
