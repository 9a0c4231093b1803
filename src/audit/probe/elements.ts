import { ownRule, type OwnRuleId, type Rule, type Violation } from '../rules.ts';

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function resultOf(rule: Rule, element: Element, detail: string): Violation {
  return { rule, selector: selectorOf(element), html: shorten(element.outerHTML, 240), detail };
}

export function violation(id: OwnRuleId, element: Element, detail: string): Violation {
  return resultOf(ownRule(id), element, detail);
}

export function selectorOf(element: Element): string {
  // On a form, `id` and `children` can be fields of those names.
  const id = `#${CSS.escape(element.getAttribute('id') ?? '')}`;
  if (id !== '#' && document.querySelectorAll(id).length === 1) return id;
  const { localName, parentElement } = element;
  if (!parentElement || localName === 'body') return localName;
  const twins = [...parentElement.querySelectorAll(`:scope > ${CSS.escape(localName)}`)];
  const position = twins.length > 1 ? `:nth-of-type(${twins.indexOf(element) + 1})` : '';
  return `${selectorOf(parentElement)} > ${localName}${position}`;
}

export function find(selector: string): Element | null {
  // The validator builds selectors from invalid markup, and they can be invalid too.
  return CSS.supports(`selector(${selector})`) ? document.querySelector(selector) : null;
}

export function isRendered(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true });
}

/** Rendered, and not faded out. */
export function isVisible(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
}

/** The same for elements that one template or style has made. */
export function likenessOf(element: Element): string {
  return lineage(element)
    .slice(0, 3)
    .map((each) => [each.localName, each.getAttribute('class'), each.getAttribute('role')])
    .join();
}

export function isOnScreen(element: Element): boolean {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  return isRendered(element) && bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
}

/** The element, then each of its ancestors. */
export function lineage(element: Element | null): Element[] {
  return element ? [element, ...lineage(element.parentElement)] : [];
}

/** Measures each element once, for as long as the caller keeps the result. */
export function remembered<Value>(
  measure: (element: Element) => Value,
): (element: Element) => Value {
  const known = new Map<Element, Value>();
  return (element) => {
    if (!known.has(element)) known.set(element, measure(element));
    return known.get(element) as Value;
  };
}

/** Not the window's `scrollTo`, a name that pages give to functions of their own. */
export function jumpTo(to: ScrollToOptions): void {
  document.scrollingElement?.scrollTo({ ...to, behavior: 'instant' });
}

export async function frames(count: number): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

/** Skips to the end of transitions and entrances: half-faded text would fail for contrast. */
export function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    const end = animation.effect?.getComputedTiming().endTime;
    if (animation.playState === 'running' && Number.isFinite(end)) animation.finish();
  }
}

export async function settle(): Promise<void> {
  await document.fonts.ready;
  await frames(2);
  finishAnimations();
}
