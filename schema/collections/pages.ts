import { z } from 'zod';
import { collection, key, keywords, line, pictured, record } from '../fields.ts';
import { homeSections, sections } from '../sections.ts';

const url = z
  .string()
  .regex(/^(\/[A-Za-z\d][\w-]*)+$/, {
    error:
      'Write it as in "/events/webinar", with only A to Z, digits, "-" and "_" between slashes.',
  })
  .optional()
  .describe('By default, the key: "terms" is /terms.');

/** The owner's own pages. */
export const pages = collection(
  record(
    {
      key,
      title: line('The main heading of a page, and its name in menus and in the browser’s tab.', {
        limit: 60,
      }),
      summary: line('The sentence under the main heading of a page. Search engines show it too.', {
        limit: 160,
      }),
      keywords,
      ...pictured,
      sections,
      url,
    },
    { textsAt: 'own-pages:items' },
  ),
).prefault({ items: [] });

export const home = record(
  {
    key: z.literal('home').default('home'),
    photo: pictured.photo,
    decorative: pictured.decorative,
    alt: pictured.alt,
    sections: homeSections,
  },
  { textsAt: 'own-pages', single: true },
).prefault({});
