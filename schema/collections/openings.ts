import { z } from 'zod';
import { firmCountry } from '../constants.ts';
import {
  collection,
  date,
  key,
  keywords,
  line,
  list,
  optional,
  paragraphs,
  record,
} from '../fields.ts';

export const openings = collection(
  record(
    {
      key,
      title: line('The title of a job, in its advert and in the browser’s tab.', { limit: 60 }),
      summary: paragraphs(
        'The summary that opens a job advert. Search engines show its start too.',
      ),
      responsibilities: list('The duties of a job, listed in its advert.'),
      qualifications: list('What an applicant for a job needs, listed in its advert.'),
      benefits: list('What a job offers, listed in its advert.'),
      published: date,
      closes: date.optional().describe('The last day for applications, in Lagos.'),
      type: z.enum(['fullTime', 'partTime', 'contract', 'temporary', 'internship']).optional(),
      remote: z.boolean().optional().describe('True when all of the work can be done from home.'),
      country: z
        .string()
        .regex(/^[A-Z]{2}$/, { error: 'Write the two capitals that stand for a country: "GH".' })
        .optional()
        .describe(`The country of the job, for search engines. By default, "${firmCountry}".`),
      location: optional(
        line('The town or district where a job is, in its advert.', { kind: 'name' }),
      ),
      keywords,
    },
    { textsAt: 'careers:openings' },
  ),
).superRefine(({ items }, context) => {
  for (const [index, { published, closes }] of items.entries()) {
    // Either is still a string if it is no date, which has an error of its own.
    if (!closes || !(closes.iso < published.iso)) continue;
    const message = `The job closes before it is published. Write ${published.iso} or a later day.`;
    context.addIssue({
      code: 'custom',
      path: ['items', index, 'closes'],
      input: closes.iso,
      message,
    });
  }
});
