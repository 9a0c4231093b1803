import type { Violation } from '../rules.ts';
import { violation } from './elements.ts';

const referringAttributes = [
  'aria-activedescendant',
  'aria-controls',
  'aria-describedby',
  'aria-details',
  'aria-errormessage',
  'aria-flowto',
  'aria-labelledby',
  'aria-owns',
  'for',
  'form',
  'headers',
  'list',
  'popovertarget',
];

export function checkIds(): Violation[] {
  return [...repeatedIds(), ...referringAttributes.flatMap(danglingReferences), ...deadAnchors()];
}

function repeatedIds(): Violation[] {
  return [...document.querySelectorAll('[id]:not([id=""])')].flatMap((element) => {
    // Not `element.id`: on a form, that can be a field named "id".
    const id = element.getAttribute('id') ?? '';
    if (document.getElementById(id) === element) return [];
    return violation('id-resolves', element, `An earlier element also has the id "${id}".`);
  });
}

function danglingReferences(attribute: string): Violation[] {
  return [...document.querySelectorAll(`[${attribute}]`)].flatMap((element) =>
    (element.getAttribute(attribute) ?? '')
      .split(/\s+/)
      .filter((id) => id && !document.getElementById(id))
      .map((id, position) => ({
        ...violation(
          'id-resolves',
          element,
          `${attribute} names "${id}", which is not in the page.`,
        ),
        variant: `${attribute} ${position}`,
      })),
  );
}

/** The top of the page, a route that a script draws, and words that the browser looks for. */
const needsNoId = /^(#top|#[!/].*|.*:~:.*)?$/;

function deadAnchors(): Violation[] {
  const places = [...document.querySelectorAll('[id], a[name]')].map(
    (place) => place.getAttribute('id') ?? place.getAttribute('name'),
  );
  const known = new Set(places.map((place) => new URL(`#${place}`, location.href).hash));
  const page = (url: Pick<URL, 'origin' | 'pathname'>): string =>
    url.origin + url.pathname.replace(/\/$/, '');
  return [...document.links]
    .filter((link) => page(link) === page(location))
    .filter(({ hash }) => !needsNoId.test(hash) && !known.has(hash))
    .map((link) =>
      violation('id-resolves', link, `It links to "${link.hash}", which is not in the page.`),
    );
}
