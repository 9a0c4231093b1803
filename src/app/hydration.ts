import { flushSync } from 'react-dom';
import { controlAt, controlsIn, kindOf } from '#ui/focus.ts';
import { startedEvent } from './early-visit.ts';

type FindReplacement = (old: Element | null | undefined) => HTMLElement | undefined;

/** React hydrates an island at once for an event like this one, on which nothing of ours acts. */
function hydrateNow(element: Element | null | undefined): void {
  element?.dispatchEvent(new Event('pointercancel'));
}

/**
 * React draws a page afresh if a translator or an extension changed it first. Call this before,
 * and its result after: that restores the typing and the focus, and finds what replaced a control.
 */
export function keepInput(root: Element): () => FindReplacement {
  const before = controlsIn(root);
  let focused = document.activeElement;
  const noteFocus = (): void => void (focused = document.activeElement);
  root.addEventListener('focusin', noteFocus);

  const replacementOf: FindReplacement = (old) => {
    if (!(old instanceof HTMLElement)) return undefined;
    hydrateNow(old);
    if (old.isConnected) return old;
    const kind = kindOf(old);
    const position = before.filter((control) => kindOf(control) === kind).indexOf(old);
    return controlAt({ kind, position });
  };

  return () => {
    root.removeEventListener('focusin', noteFocus);
    for (const old of before) {
      const typed: unknown = old.matches('input, textarea') && Reflect.get(old, 'value');
      const replacement = typed ? replacementOf(old) : undefined;
      if (!replacement || replacement === old) continue;
      // Past React's own setter, which would hide the change from it.
      Reflect.set(Object.getPrototypeOf(replacement) as object, 'value', typed, replacement);
      replacement.dispatchEvent(new Event('input', { bubbles: true }));
    }
    const toFocus = replacementOf(focused);
    if (toFocus !== focused) toFocus?.focus({ preventScroll: true });
    return replacementOf;
  };
}

const panelOf = (control: Element): HTMLElement | null =>
  document.getElementById(control.getAttribute('aria-controls') ?? '');

/** Where late scripts have let every panel unfold: the control of the one that is being read. */
function beingRead(root: Element): { control: Element; top: number } | undefined {
  if ('scripts' in document.documentElement.dataset) return undefined;
  const inView = [...root.querySelectorAll('[aria-controls]')].flatMap((control) => {
    const { top = 0, bottom = 0 } = panelOf(control)?.getBoundingClientRect() ?? {};
    return bottom > 0 && top < innerHeight ? [{ control, top, bottom }] : [];
  });
  return (
    inView.find(({ control }) => control === window.earlyPress) ??
    inView.find(({ bottom }) => bottom > innerHeight / 2)
  );
}

function keepAt(element: Element | null | undefined, top: number): void {
  if (element) scrollBy(0, element.getBoundingClientRect().top - top);
}

/** Call it before React starts. Once it has, this finishes what the visitor began meanwhile. */
export function resumeOnHydration(root: Element): void {
  const restore = keepInput(root);
  const reading = beingRead(root);
  const field = root.querySelector(':is(input, textarea):focus');
  const fieldTop = field?.getBoundingClientRect().top ?? 0;

  function resume(): void {
    const replacementOf = restore();
    const pressed = replacementOf(window.earlyPress);
    const control = replacementOf(reading?.control);
    // The unfolding has answered a press on a panel's control already.
    if (!control || !pressed?.hasAttribute('aria-controls')) pressed?.click();
    if (control?.matches(':not([aria-expanded=true])')) flushSync(() => control.click());
    // A field that was drawn afresh is new to the browser, which would let it slide as panels fold.
    if (field && !field.isConnected) keepAt(replacementOf(field), fieldTop);
    else if (control && reading) keepAt(panelOf(control), reading.top);
  }
  addEventListener(startedEvent, () => setTimeout(resume), { once: true });
}
