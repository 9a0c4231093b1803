import { find } from './elements.ts';

const landmarks = `main, nav, header, footer, aside, dialog,
  [role=main], [role=navigation], [role=banner], [role=contentinfo], [role=dialog]`;

const aroundContent = ':is(header, footer, nav, [role=banner], [role=contentinfo]):not(main *)';

/** A generated id has digits or punctuation, and may differ at the next load. */
const handWritten = /^[a-z][a-z_-]*$/i;

/** A file's name, without the fingerprint that a build adds. Where a program serves it, its query counts. */
function fileName(url: string): string {
  const [path = '', query = ''] = url.split(/[?#]/);
  const name = path.split('/').at(-1) ?? '';
  const isFile = /\.(?!(php|as[ph]x?|jsp)$)\w+$/.test(name);
  return (isFile ? name : name + query).replace(/[.-](?=\w*\d)\w{6,}(?=\.)/g, '');
}

function nameOf(element: Element): string {
  const read = (name: string): string => element.getAttribute(name) ?? '';
  // What these hold changes with any edit to the page.
  if (element.matches(`html, body, ${landmarks}`)) return read('aria-label');
  if (handWritten.test(read('id'))) return read('id');
  const words = element.textContent.replace(/[^\p{L}]+/gu, '').slice(0, 40);
  // A link's query may hold a token that differs at each load, so its words stand for it.
  const link =
    element instanceof HTMLAnchorElement &&
    element.pathname + element.hash + (element.search && words);
  return read('name') || link || fileName(read('src')) || words;
}

type Identity = {
  what: string;
  /** With no name, and outside the header and the footer, only its page says which element it is. */
  needsPage: boolean;
  /** The same for as long as the element lasts, though its selector changes as others come and go. */
  number: number;
};

const identified: Element[] = [];

/**
 * What an element is, in terms that outlast a harmless change: not its place among its neighbours,
 * its classes, its styles or the numbers in its text.
 */
export function identify(selector: string): Identity | undefined {
  const element = find(selector);
  if (!element) return undefined;
  const area = element.parentElement?.closest(landmarks);
  const name = nameOf(element);
  if (!identified.includes(element)) identified.push(element);
  return {
    number: identified.indexOf(element),
    what: [area?.localName, element.localName, element.getAttribute('type'), name].join(),
    needsPage: !name && !element.closest(aroundContent),
  };
}
