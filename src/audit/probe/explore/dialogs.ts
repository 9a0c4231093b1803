import { isRendered, lineage } from '../elements.ts';
import { opacityOf } from '../focus-visibility.ts';
import { isTabbable, openModal } from '../focus-walk.ts';
import { controlsAmong, isPassedBy, tabThrough } from './reach.ts';
import {
  click,
  dialogSelector,
  focus,
  focused,
  isShown,
  press,
  report,
  type Steps,
} from './steps.ts';
import { hasWords, holdsControl, isBackdrop, namedAsDialog } from './targets.ts';

/** What had the focus before the first key was pressed, and the modal that was open by then. */
const firstFocus: (EventTarget | null)[] = [];
let firstKey: { modal?: Element } | undefined;

export function trackFirstFocus(): void {
  firstFocus.push(document.activeElement);
  addEventListener('focusin', ({ target }) => firstKey ?? firstFocus.push(target), true);
  addEventListener('keydown', () => (firstKey ??= { modal: openModal() }), true);
}

/** The dialog among what has appeared: marked as one, or lying over the whole page as one does. */
export function dialogAmong(shown: Element[], opener: Element): Element | undefined {
  const marked = shown.find((element) => element.matches(dialogSelector));
  // A phone's menu may fill the window too.
  if (marked || opener.hasAttribute('aria-expanded') || !shown.some(coversPage)) return marked;
  return shown.find(
    (element) =>
      /fixed|absolute/.test(getComputedStyle(element).position) &&
      (hasWords(element) || element.querySelector('img')) &&
      (element.matches(namedAsDialog) || coversPage(element)) &&
      !isOrHolds(element, menu) &&
      (holdsControl(element) || !isOrHolds(element, busySign)),
  );
}

/** A menu, or a sign that the page is busy, may lie over all of it too. */
const menu = 'nav, [role=navigation], [role=menu], [role=listbox]';
const busySign = '[role=progressbar], [aria-busy=true], [role=status], [role=alert]';

function isOrHolds(element: Element, selector: string): boolean {
  return Boolean(element.closest(selector) ?? element.querySelector(selector));
}

/** A clear layer only catches the click that closes a popover. */
function dimsPage(element: Element): boolean {
  const { backgroundColor, backgroundImage, backdropFilter } = getComputedStyle(element);
  const isVeiled = backgroundImage !== 'none' || backdropFilter !== 'none';
  return coversPage(element) && (isVeiled || opacityOf(backgroundColor) > 0);
}

function coversPage(element: Element): boolean {
  return getComputedStyle(element).position === 'fixed' && isBackdrop(element);
}

/** Checks a dialog that `opener` has just opened, and closes it if it can. */
export async function* checkDialog(
  dialog: Element,
  shown: Element[],
  opener: Element,
  opened: string,
): Steps {
  const isModal =
    dialog === openModal() ||
    dialog.matches('[aria-modal=true]') ||
    coversPage(dialog) ||
    shown.some(dimsPage);
  if (!dialog.matches(dialogSelector) || dialog.matches('[aria-modal]:not(dialog, [role])')) {
    yield report(
      'dialog-role',
      dialog,
      'It lies over the page, and has no role of dialog.',
      opened,
    );
  }
  // A dialog that leaves the page usable may simply come next.
  if (!isModal && !shown.includes(focused())) yield* press('Tab');
  if (!shown.includes(focused()) && !dialog.contains(focused())) {
    yield report('dialog-takes-focus', dialog, 'The focus stays outside it.', opened);
  }
  yield* checkKeys(dialog, isModal, opened);
  if (isShown(dialog)) return;
  const isBack = isRendered(opener) && isTabbable(opener) ? opener.contains(focused()) : true;
  if (!isBack) {
    yield report(
      'dialog-returns-focus',
      // No selector finds a dialog that has been taken out of the page.
      dialog.isConnected ? dialog : opener,
      `The focus does not go back to ${opened}.`,
      opened,
    );
  }
}

/** Checks a modal that was open before anything was pressed, and closes it if it can. */
export async function* checkFirstModal(modal: Element): Steps {
  const tookFocus = firstFocus.some((target) => target instanceof Node && modal.contains(target));
  if (!tookFocus && (!firstKey || firstKey.modal === modal) && !modal.matches(':modal')) {
    yield report('dialog-takes-focus', modal, 'The focus stays outside it.');
  }
  yield* checkKeys(modal, true);
}

async function* checkKeys(dialog: Element, isModal: boolean, opened?: string): Steps {
  const controls = controlsAmong([...dialog.querySelectorAll('*')]);
  const enter = (): void => {
    if (!dialog.contains(focused())) focus(controls.find(isTabbable) ?? dialog);
  };
  // The body stands for the browser's own controls, which Tab may always reach.
  const isOutside = (stop: Element): boolean => stop !== document.body && !dialog.contains(stop);
  // The walk of the page has already judged the controls of a dialog that was open.
  for (const control of opened ? controls.filter(isPassedBy) : []) {
    yield report('keyboard-reach', control, 'Tab passes it by.', opened);
  }
  if (isModal) {
    for (const key of ['Tab', 'Shift+Tab']) {
      enter();
      const hasLeft = (stops: Element[]): boolean => stops.slice(1).some(isOutside);
      if (!hasLeft(yield* tabThrough(controls, key, hasLeft, opened))) continue;
      yield report('dialog-holds-focus', dialog, `${key} leaves it for the page behind.`, opened);
      break;
    }
  }
  enter();
  // A tooltip or a list inside it may take the first press.
  for (let tries = 0; tries < 2 && isShown(dialog); tries++) yield* press('Escape');
  if (!isShown(dialog)) return;
  yield report('dialog-escape', dialog, 'It stays open.', opened);
  await closeByMouse(dialog);
}

const closer = `[data-dismiss], [data-bs-dismiss], [data-close], [command=close], [class*=close i],
  [id*=close i], [aria-label*=close i]`;

/** Never by just any button, which might agree to something. */
export async function closeByMouse(dialog: Element): Promise<void> {
  const isCloser = (part: Element): boolean =>
    part.matches(closer) ||
    /^\s*(close|cancel|dismiss|fermer|annuler|إغلاق|إلغاء|[x×✕✖])\s*$/i.test(part.textContent);
  const button = [...dialog.querySelectorAll('*')].filter(isRendered).findLast(isCloser);
  for (const target of [button, lineage(dialog).find(coversPage)]) {
    if (target && isShown(dialog)) await click(target);
  }
  if (dialog instanceof HTMLDialogElement) dialog.close();
  if (isShown(dialog) && dialog.closest(':target')) location.hash = '';
}
