import { adviceRules, type AdviceRuleId } from '../../advice-rules.ts';
import type { Violation } from '../../rules.ts';
import { isRendered, resultOf, shorten } from '../elements.ts';

export function advise(id: AdviceRuleId, element: Element, detail: string): Violation {
  return resultOf({ id, ...adviceRules[id] }, element, detail);
}

export function quote(text: string): string {
  return `"${shorten(text.trim(), 60)}"`;
}

/** The matching elements that a visitor can come to. */
export function shown<Found extends Element = HTMLElement>(selector: string): Found[] {
  return [...document.querySelectorAll<Found>(selector)].filter(
    (element) => isRendered(element) && !element.closest('[inert], [aria-hidden=true]'),
  );
}
