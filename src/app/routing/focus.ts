/**
 * Lets an element that is no control take the focus once. If it stayed able to, a click or Orca's
 * caret inside it would send the next Tab back to its start, and Orca would call it "clickable".
 */
export function admitFocus(element: HTMLElement | null): void {
  if (!element || element.tabIndex >= 0 || element.hasAttribute('tabindex')) return;
  element.tabIndex = -1;
  const withdraw = (): void => {
    // It is the window that has lost the focus, and will bring it back.
    if (document.activeElement === element) return;
    element.removeAttribute('tabindex');
    element.removeEventListener('blur', withdraw);
  };
  element.addEventListener('blur', withdraw);
}

/** Moves the reading position, for keyboards and screen readers, without scrolling. */
export function focusOn(element: HTMLElement | null): void {
  admitFocus(element);
  // Orca follows a caret that the old page left behind, and would reach the heading in silence.
  getSelection()?.removeAllRanges();
  element?.focus({ preventScroll: true });
}

export function focusHeading(): void {
  focusOn(document.querySelector('main h1'));
}
