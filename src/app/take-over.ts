import { flushSync } from 'react-dom';
import { carryOver } from './carry-over.ts';
import { hydratedEvent } from './hydrated-event.ts';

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
  const restore = carryOver(root);
  const reading = beingRead(root);
  const field = root.querySelector(':is(input, textarea):focus');
  const fieldTop = field?.getBoundingClientRect().top ?? 0;

  function resume(): void {
    const twinOf = restore();
    const pressed = twinOf(window.earlyPress);
    const control = twinOf(reading?.control);
    // The unfolding has answered a press on a panel's control already.
    if (!control || !pressed?.hasAttribute('aria-controls')) pressed?.click();
    if (control && control.ariaExpanded !== 'true') flushSync(() => control.click());
    // A field that was drawn afresh is new to the browser, which would let it slide as panels fold.
    if (field && !field.isConnected) keepAt(twinOf(field), fieldTop);
    else if (control && reading) keepAt(panelOf(control), reading.top);
  }
  addEventListener(hydratedEvent, () => setTimeout(resume), { once: true });
}
