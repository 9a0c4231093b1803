import { z } from 'zod';
import {
  collection,
  key,
  keyOnly,
  line,
  optional,
  paragraphs,
  pictured,
  record,
  reference,
  sample,
} from '../fields.ts';

const track = keyOnly(
  { name: line('What the author of a testimonial studied, under their name.', { limit: 45 }) },
  { textsAt: 'showcase:tracks', shared: true },
);

export const testimonials = collection(
  record(
    {
      key,
      sample,
      author: line('The name of the person who wrote a testimonial.', { kind: 'name' }),
      country: optional(
        line('The country where the author of a testimonial lives, after their name.', {
          kind: 'name',
        }),
      ),
      from: z.enum(['student', 'client']).default('student'),
      track: track.optional().describe('What a student studied. A client needs none.'),
      role: optional(
        line('The job and the company of a client who wrote a testimonial, under their name.'),
      ),
      course: reference(['courses'])
        .optional()
        .describe('It links to this course, and shows on its page.'),
      service: reference(['services', 'security'])
        .optional()
        .describe('It links to this service, and shows on its page.'),
      body: paragraphs(
        'A testimonial: what a student or a client wrote about the firm, in their own words.',
      ),
      onHome: z.boolean().default(true).describe('Also shows in the carousel of the home page.'),
      ...pictured,
    },
    { textsAt: 'showcase:testimonials' },
  ),
).superRefine(({ items }, context) => {
  for (const [index, item] of items.entries()) {
    if (item.from === 'client' || item.track) continue;
    const message = 'Add the "track" that this student studied, or write "from": "client".';
    context.addIssue({
      code: 'custom',
      path: ['items', index, 'track'],
      input: undefined,
      message,
    });
  }
});
