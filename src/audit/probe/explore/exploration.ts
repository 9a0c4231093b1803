import { frames, likenessOf, selectorOf } from '../elements.ts';
import { isOperable, openModal } from '../focus-walk.ts';
import { checkDialog, checkFirstModal, closeByMouse, dialogAmong } from './dialogs.ts';
import { attempts, guardPage } from './guard.ts';
import { checkHover } from './hover.ts';
import { checkOpenedByClick, operate } from './operate.ts';
import { checkArrows, checkPanelReach } from './reach.ts';
import {
  click,
  isShown,
  press,
  quiet,
  report,
  startWatching,
  watchForShown,
  type Step,
  type Steps,
} from './steps.ts';
import { findTargets, type Target } from './targets.ts';

/** How many controls are tried on a page, how many of them alike, and how deep inside each other. */
const limits = { controls: 60, alike: 10, depth: 3 };

/** What a control says that it opens may have to be fetched first. */
const patienceInFrames = 20;

let steps: Steps | undefined;
/** Only on our own pages. */
let leftAlone: string | undefined;
let tried: Target[] = [];
let hasUntried = false;
/** A dialog that would not close, and lies over whatever is left to try. */
let stuck: Element | undefined;

/** Says whether there is anything to try. */
export function startExploring({ isOwn, known }: { isOwn: boolean; known?: string }): boolean {
  leftAlone = isOwn ? ['[data-widget]', known ?? []].flat().join() : undefined;
  [tried, hasUntried, stuck] = [[], false, undefined];
  const modal = isOwn ? undefined : openModal();
  steps = explorePage(modal);
  return modal !== undefined || targetsOfPage().length > 0;
}

export async function nextStep(): Promise<Step | undefined> {
  return (await steps?.next())?.value ?? undefined;
}

function targetsAmong(elements: Element[], guesses: boolean): Target[] {
  const allowed = elements.filter((each) => !leftAlone || !each.closest(leftAlone));
  return findTargets(allowed, guesses && !leftAlone);
}

function targetsOfPage(): Target[] {
  return targetsAmong([...document.body.querySelectorAll('*')], true);
}

async function* explorePage(modal: Element | undefined): Steps {
  guardPage();
  await startWatching();
  if (modal) {
    yield* checkFirstModal(modal);
    if (isShown(modal)) stuck = modal;
    else yield { shownBy: selectorOf(modal) };
  }
  yield* tryEach(targetsOfPage(), 1);
  yield* checkOpenedByClick();
  if (!hasUntried) return;
  const why = stuck
    ? 'a dialog would not close'
    : `an earlier press hid them, or they were past the limits of ${limits.controls} on a page, ${limits.alike} alike and ${limits.depth} deep`;
  yield { skipped: `Some of its controls went untried: ${why}.` };
}

type Parent = { opened: string; reopen: () => Promise<unknown> };

async function* tryEach(targets: Target[], depth: number, parent?: Parent): Steps {
  const kindOf = ({ element, reason }: Target): string => reason + likenessOf(element);
  const counts = new Map<string, number>();
  const ranked = targets.map((target) => {
    const rank = counts.get(kindOf(target)) ?? 0;
    counts.set(kindOf(target), rank + 1);
    // What may open nothing comes last, since it may also change the page for good.
    return { target, rank, order: rank + (target.reason === 'may open' ? limits.alike : 0) };
  });
  // One of each kind comes first, so that a limit cuts off only more of the same.
  for (const { target, rank } of ranked.toSorted((a, b) => a.order - b.order)) {
    const { element, reason } = target;
    if (tried.some((each) => each.element === element && each.reason === reason)) continue;
    if (stuck || rank >= limits.alike || tried.length >= limits.controls || depth > limits.depth) {
      hasUntried = true;
      continue;
    }
    if (!isOperable(element)) await parent?.reopen();
    if (!isOperable(element)) {
      hasUntried = true;
      continue;
    }
    tried.push(target);
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    await quiet();
    yield { isInForm: element.closest('form') !== null };
    if (reason === 'hover') yield* checkHover(element, parent?.opened);
    else if (reason === 'arrows') yield* checkArrows(element, parent?.opened);
    else yield* tryControl(target, depth, parent);
  }
}

async function* tryControl(target: Target, depth: number, parent?: Parent): Steps {
  const { element, reason } = target;
  const opened = selectorOf(element);
  const appeared = watchForShown();
  // A ripple, or the other icon of a switch, is not a panel.
  const panel = (): Element[] => appeared().filter((each) => !element.contains(each));
  const earlier = attempts.length;
  const byKeyboard = yield* operate(target, panel, parent?.opened);
  for (let frame = 0; reason === 'opens' && frame < patienceInFrames; frame++) {
    if (panel().length > 0) break;
    await frames(1);
  }
  await quiet();
  const shown = panel();
  if (shown.length === 0) return;

  const dialog = dialogAmong(shown, element);
  // A link may have drawn another page by script, or only shown its tooltip.
  const isPanel =
    attempts.length === earlier && !shown.every((each) => each.closest('[role=tooltip]'));
  if (!dialog && isPanel && byKeyboard && element.ariaExpanded === 'false') {
    yield report('expanded-state', element, 'It has opened, yet aria-expanded is "false".', opened);
  }
  yield { shownBy: opened };
  const hasInner = targetsAmong(shown, !dialog).length > 0;
  if (dialog) yield* checkDialog(dialog, shown, element, opened);
  else if (byKeyboard) yield* checkPanelReach(shown, opened);

  const reopen = async (): Promise<unknown> => panel().length > 0 || click(element);
  if (hasInner) {
    await reopen();
    yield* tryEach(targetsAmong(panel(), !dialog), depth + 1, { opened, reopen });
  }
  yield* close(element, panel);
}

async function* close(opener: Element, panel: () => Element[]): Steps {
  // Escape would close the dialog that holds the panel.
  const ownDialog = (): Element | undefined => dialogAmong(panel(), opener);
  if (panel().length > 0 && (ownDialog() ?? !openModal())) yield* press('Escape');
  const dialog = ownDialog();
  if (dialog) await closeByMouse(dialog);
  else if (panel().length > 0 && opener.role !== 'tab') await click(opener);
  if (dialog && isShown(dialog) && dialog === openModal()) stuck = dialog;
}
