type Twin = (old: Element | null | undefined) => HTMLElement | undefined;

const kindOf = (control: Element): string =>
  control.getAttribute('name') ?? control.getAttribute('href') ?? control.className;

function controlsIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('a, button, summary, input, textarea')];
}

/**
 * React draws a page afresh if a translator or an extension changed it first. Call this before,
 * and its result after: that restores the typing and the focus, and finds what replaced a control.
 */
export function carryOver(root: Element): () => Twin {
  const before = controlsIn(root);
  let focused = document.activeElement;
  const noteFocus = (): void => void (focused = document.activeElement);
  root.addEventListener('focusin', noteFocus);

  const twinOf: Twin = (old) => {
    if (!(old instanceof HTMLElement)) return undefined;
    if (old.isConnected) return old;
    const alike = (control: Element): boolean => kindOf(control) === kindOf(old);
    return controlsIn(root).filter(alike)[before.filter(alike).indexOf(old)];
  };

  return () => {
    root.removeEventListener('focusin', noteFocus);
    for (const old of before) {
      const twin = !old.isConnected && old.matches('input, textarea') && twinOf(old);
      const typed: unknown = twin && Reflect.get(old, 'value');
      if (!twin || !typed) continue;
      // Past React's own setter, which would hide the change from it.
      Reflect.set(Object.getPrototypeOf(twin) as object, 'value', typed, twin);
      twin.dispatchEvent(new Event('input', { bubbles: true }));
    }
    if (!focused?.isConnected) twinOf(focused)?.focus({ preventScroll: true });
    return twinOf;
  };
}
