/** Moves the reading position, for keyboards and screen readers, without scrolling. */
export function focusOn(element: HTMLElement | null): void {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  // Orca follows a caret that the old page left behind, and would reach the heading in silence.
  getSelection()?.removeAllRanges();
  element?.focus({ preventScroll: true });
}

export function focusHeading(): void {
  focusOn(document.querySelector('main h1'));
}
