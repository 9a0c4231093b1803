import { find } from './elements.ts';

const landmarks = `main, nav, header, footer, aside, dialog,
  [role=main], [role=navigation], [role=banner], [role=contentinfo], [role=dialog]`;

const aroundContent = ':is(header, footer, nav, [role=banner], [role=contentinfo]):not(main *)';

/** A generated id has digits or punctuation, and may differ at the next load. */
const handWritten = /^[a-z][a-z_-]*$/i;

/** A file's name, without the fingerprint that a build adds. */
function fileName(url: string): string {
  const name =
    url
      .replace(/[?#].*/s, '')
      .split('/')
      .at(-1) ?? '';
  return name.replace(/[.-](?=\w*\d)\w{6,}(?=\.)/g, '');
}

function nameOf(element: Element): string {
  const read = (name: string): string => element.getAttribute(name) ?? '';
  // What these hold changes with any edit to the page.
  if (element.matches(`html, body, ${landmarks}`)) return read('aria-label');
  if (handWritten.test(read('id'))) return read('id');
  const link = element instanceof HTMLAnchorElement ? element.pathname + element.hash : '';
  const words = element.textContent.replace(/[^\p{L}]+/gu, '').slice(0, 40);
  return read('name') || link || fileName(read('src')).slice(0, 80) || words;
}

/** With no name, and outside the header and the footer, only its page says which element it is. */
type Identity = { what: string; needsPage: boolean };

/**
 * What an element is, in terms that outlast a harmless change: not its place among its neighbours,
 * its classes, its styles or the numbers in its text.
 */
export function identify(selector: string): Identity | undefined {
  const element = find(selector);
  if (!element) return undefined;
  const area = element.parentElement?.closest(landmarks);
  const name = nameOf(element);
  return {
    what: [area?.localName, element.localName, element.getAttribute('type'), name].join(),
    needsPage: !name && !element.closest(aroundContent),
  };
}
