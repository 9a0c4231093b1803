// axe's own naming needs its whole tree built again, which would cost more than all the advice.

function spoken(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (node.matches('[aria-hidden=true], [hidden], style, script')) return '';
  const label = node.getAttribute('aria-label') ?? node.getAttribute('alt');
  return label ? ` ${label} ` : [...node.childNodes].map(spoken).join('');
}

function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** The text of the elements whose ids the attribute lists. */
export function referredText(element: Element, attribute: string): string {
  const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
  return tidy(ids.map((id) => document.getElementById(id)?.textContent ?? '').join(' '));
}

/** The name that ARIA gives the element, whatever it holds. */
export function ariaName(element: Element): string {
  return referredText(element, 'aria-labelledby') || tidy(element.ariaLabel ?? '');
}

/** Roughly what a screen reader calls an element that is named by its content. */
export function nameOf(element: Element | null): string {
  return element ? ariaName(element) || tidy(spoken(element)) : '';
}

/** Lower-case words without accents, vowel signs or punctuation, for comparing. */
export function plain(text: string): string {
  const bare = text.normalize('NFD').replace(/\p{M}|ـ/gu, '');
  return tidy(bare.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' '));
}

export function languageOf(element: Element): string {
  return element.closest('[lang]')?.getAttribute('lang')?.trim().toLowerCase() ?? '';
}
