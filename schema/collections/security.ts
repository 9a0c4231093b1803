import { z } from 'zod';
import { sceneNames } from '../constants.ts';
import { collection, key, keywords, line, pictured, record, serviceKeys } from '../fields.ts';
import { sections } from '../sections.ts';

export const security = collection(
  record({
    key: key.describe('The URL of the page: "pentest" is /pentest.'),
    name: line('The name of a security service, in menus and in the browser’s tab.', { limit: 50 }),
    headline: line('The main heading of the page of a security service.'),
    subline: line(
      'The sentence under the main heading of a security service’s page. Cards and search engines show it too.',
      { limit: 160 },
    ),
    callTitle: line(
      'The heading of the invitation to get in touch that ends a security service’s page.',
    ),
    callBody: line(
      'The sentence of the invitation to get in touch that ends a security service’s page.',
    ),
    keywords,
    ...pictured,
    scene: z
      .enum(sceneNames)
      .optional()
      .describe('A scene to draw in place of the icon. See docs/media.md.'),
    related: serviceKeys.describe('The services and security pages that its page links to.'),
    contactForm: z.boolean().default(false).describe('Ends the page with the contact form.'),
    sections,
  }),
);
