import {
  aliases,
  collection,
  key,
  keywords,
  line,
  paragraphs,
  pictured,
  record,
  serviceKeys,
} from '../fields.ts';
import { sections } from '../sections.ts';

export const services = collection(
  record({
    key,
    name: line('The name of a service, in menus, in headings and in the browser’s tab.', {
      limit: 50,
    }),
    summary: line(
      'One or two sentences about a service, on its card and its page. Search engines show them too.',
      { limit: 160 },
    ),
    body: paragraphs('The full description of a service, on its page.'),
    keywords,
    ...pictured,
    related: serviceKeys.describe('The services and security pages that its page links to.'),
    sections: sections.default([]),
    aliases,
  }),
);
