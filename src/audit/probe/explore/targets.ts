import { isRendered, isVisible, lineage } from '../elements.ts';
import { composite, controlSelector, isOperable, isTabbable } from '../focus-walk.ts';
import { buttonEvents, clickEvents, handles, hoverEvents, keyEvents } from './handlers.ts';
import { dialogSelector, isShown } from './steps.ts';

/** Why an element is worth trying. */
export type Reason = 'opens' | 'may open' | 'clickable' | 'hover' | 'arrows';
export type Target = { element: Element; reason: Reason };

export const nativeControl = 'a[href], area[href], button, input, select, textarea, summary';

const opener = `details:not([open]) > summary, [aria-expanded=false], [popovertarget], [commandfor],
  :is([aria-haspopup]:not([aria-haspopup=false]), [aria-controls], [role=tab], [data-toggle],
    [data-bs-toggle], [data-open], [data-modal], [data-modal-target], [data-modal-toggle],
    [data-micromodal-trigger], [data-a11y-dialog-show], [data-fancybox], [data-lightbox], [uk-toggle]
  ):not([aria-expanded=true], [aria-selected=true])`;

const plainButton =
  'button, input[type=button], a[href^="#"], a[href^="javascript:" i], a[href=""]';

/** By custom, the name of a dialog that has no role. */
export const namedAsDialog = ['modal', 'dialog', 'lightbox', 'popup', 'overlay']
  .map((word) => `[class*=${word} i], [id*=${word} i]`)
  .join();

/** What to try among these elements. `guesses` adds the plain buttons that may open something. */
export function findTargets(elements: Element[], guesses: boolean): Target[] {
  const dialogs = guesses
    ? [...document.querySelectorAll(`${dialogSelector}, ${namedAsDialog}`)]
    : [];
  const hidesDialog = dialogs.some((dialog) => !isShown(dialog));
  const hoverHosts = findHoverHosts();
  return elements.filter(isOperable).flatMap((element) => {
    const reasons: Reason[] = [];
    if (hoverHosts.has(element) || mayOpenOnHover(element)) reasons.push('hover');
    if (element.matches(composite) && itemsBeyondTab(element).length > 0) reasons.push('arrows');
    const mayOpen = guesses && element.matches(plainButton) && !element.closest('form');
    if (!isFormAction(element) && !element.closest('[aria-disabled=true]')) {
      if (isOpener(element)) reasons.push('opens');
      else if (isClickable(element)) reasons.push('clickable');
      else if (mayOpen && (hidesDialog || handles(element, clickEvents))) reasons.push('may open');
    }
    return reasons.map((reason) => ({ element, reason }));
  });
}

function isOpener(element: Element): boolean {
  return element.matches(opener) && (isTabbable(element) || !holdsControl(element));
}

/** Enter in a field submits its form, as a submit button does. */
function isFormAction(element: Element): boolean {
  if (element instanceof HTMLButtonElement)
    return element.form !== null && element.type !== 'button';
  return element.matches('input:not([type=button]), select, textarea, [contenteditable]');
}

/** A web component may keep a control in its shadow tree. */
export function holdsControl(element: Element): boolean {
  const parts = [
    ...element.querySelectorAll(':scope > *'),
    ...(element.shadowRoot?.children ?? []),
  ];
  return parts.some(
    (part) => (part.matches(controlSelector) && isTabbable(part)) || holdsControl(part),
  );
}

/** A label is the only way to a checkbox or a radio button that is not drawn. */
function fieldOf(element: Element): Element | undefined {
  const field = element.closest('label')?.control ?? undefined;
  return field?.matches('[type=checkbox], [type=radio]') && !isRendered(field) ? undefined : field;
}

/** The items of a widget that count on the arrow keys, where Tab reaches another. */
export function itemsBeyondTab(widget: Element): Element[] {
  const items = [...widget.querySelectorAll(controlSelector)].filter(isOperable);
  return items.some(isTabbable) ? items.filter((item) => !isTabbable(item)) : [];
}

export function hasPointer(element: Element | null): boolean {
  return element !== null && getComputedStyle(element).cursor === 'pointer';
}

/** Whether it seems to answer the mouse in a way that the browser does not pass on to the keyboard. */
function isClickable(element: Element): boolean {
  if (element.matches(nativeControl)) {
    return (
      element.matches(plainButton) &&
      handles(element, buttonEvents) &&
      !handles(element, [...clickEvents, ...keyEvents])
    );
  }
  const seemsSo =
    element.matches('[role=button], [role=link], [role=checkbox], [role=switch]') ||
    (hasPointer(element) && !hasPointer(element.parentElement)) ||
    handles(element, [...clickEvents, ...buttonEvents]);
  if (!seemsSo || !isVisible(element)) return false;
  const { width, height } = element.getBoundingClientRect();
  const isPartOfControl =
    element.parentElement?.closest(
      `${nativeControl}, [role=button], [role=link], [role=checkbox], [role=switch]`,
    ) ??
    fieldOf(element) ??
    lineage(element).find(({ assignedSlot }) => assignedSlot?.closest(controlSelector)) ??
    element.closest(
      `${composite}, [role=slider], [role=spinbutton], [role=separator], video, audio`,
    );
  return (
    width > 1 &&
    height > 1 &&
    !isPartOfControl &&
    !element.matches(
      `${dialogSelector}, main, [role=tabpanel], [role=region], [role=application]`,
    ) &&
    !isBackdrop(element) &&
    !holdsControl(element)
  );
}

export function isBackdrop(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  const isLifted = /fixed|absolute/.test(getComputedStyle(element).position);
  return isLifted && width >= innerWidth * 0.9 && height >= innerHeight * 0.9;
}

function mayOpenOnHover(element: Element): boolean {
  if (!handles(element, hoverEvents)) return false;
  const near = [
    ...element.querySelectorAll('*'),
    ...lineage(element)
      .slice(0, 2)
      .map((each) => each.nextElementSibling),
  ];
  return element.hasAttribute('onmouseover') || near.some((each) => each && hidesWords(each));
}

function hidesWords(element: Element): boolean {
  return (
    !element.matches('script, style, title, option') && !isRendered(element) && hasWords(element)
  );
}

export function hasWords(element: Element): boolean {
  return /\p{L}/u.test(element.textContent);
}

/** Where to point, to see what the style sheets show on :hover. */
function findHoverHosts(): Set<Element> {
  const hosts = new Set<Element>();
  const search = (rules: CSSRuleList, outer = ''): void => {
    for (const rule of rules) {
      if (rule instanceof CSSImportRule && rule.styleSheet) searchSheet(rule.styleSheet);
      if (!(rule instanceof CSSStyleRule)) {
        if (rule instanceof CSSGroupingRule) search(rule.cssRules, outer);
        continue;
      }
      const selector = outer
        ? rule.selectorText.replaceAll('&', `:is(${outer})`)
        : rule.selectorText;
      search(rule.cssRules, selector);
      if (!selector.includes(':hover') || !(rule.style.display || rule.style.visibility)) continue;
      const atRest = `:is(${selector.replaceAll(/(?<!\\):hover/g, ':is(*)')})`;
      for (const hidden of [...document.querySelectorAll(atRest)].filter(hidesWords)) {
        const host = [hidden.previousElementSibling, hidden.parentElement].find(
          (each) => each && isRendered(each),
        );
        if (host) hosts.add(host);
      }
    }
  };
  const searchSheet = (sheet: CSSStyleSheet): void => {
    try {
      search(sheet.cssRules);
    } catch {
      // The rules of another origin's sheet cannot be read.
    }
  };
  [...document.styleSheets, ...document.adoptedStyleSheets].forEach(searchSheet);
  return hosts;
}
