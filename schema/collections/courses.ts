import { z } from 'zod';
import {
  aliases,
  date,
  duration,
  externalUrl,
  key,
  keyOnly,
  keywords,
  line,
  link,
  list,
  optional,
  paragraphs,
  pictured,
  record,
  reference,
  time,
  uniqueList,
} from '../fields.ts';
import { sections } from '../sections.ts';

const subject = keyOnly(
  { name: line('What a class covers, in the weekly schedule of a course.', { limit: 45 }) },
  { textsAt: 'courses:subjects', shared: true },
);

const lessons = z.array(
  z
    .strictObject({ from: time, to: time, subject: subject.optional() })
    .refine(({ from, to }) => from.iso < to.iso, {
      error: 'The class must end after it starts.',
    }),
);

const cohort = z
  .strictObject({ from: date, to: date })
  .refine(({ from, to }) => from.iso <= to.iso, { error: 'The cohort ends before it starts.' });

/** What a course and the bootcamp have in common. */
const programme = {
  duration,
  cohorts: z.array(cohort).default([]),
  schedule: z
    .strictObject({
      morning: lessons.default([]),
      afternoon: lessons.default([]),
      evening: lessons.optional(),
      weekendMorning: lessons.default([]),
      weekendAfternoon: lessons.default([]),
      weekendEvening: lessons.optional(),
    })
    .describe('Classes in Lagos time. The weekend is Saturday.'),
};

const amount = z
  .number()
  .positive({ error: 'Write an amount above 0. For a free course, write "price": "free".' })
  .multipleOf(0.01, { error: 'Write at most two digits after the point.' });

const currencies = new Set(Intl.supportedValuesOf('currency'));

const fee = z.strictObject({
  amount,
  currency: z
    .string()
    .refine((code) => currencies.has(code), {
      error: 'Write the three capitals that stand for a currency, such as "NGN" or "USD".',
    })
    .default('NGN'),
  instalments: z
    .int()
    .min(2, { error: 'Write 2 or more, or leave "instalments" out.' })
    .optional()
    .describe('How many payments the fee can be split into.'),
  perInstalment: amount.optional().describe('What each of those payments is.'),
});

const price = z.union(
  [
    z.literal('free'),
    fee.refine(({ instalments, perInstalment }) => instalments ?? !perInstalment, {
      error: 'Add "instalments", the number of payments, or take out "perInstalment".',
    }),
  ],
  {
    error:
      'Write "free", or as in { "amount": 350000, "currency": "NGN", "instalments": 3 }. A number has no quotes or commas.',
  },
);

const topic = keyOnly({
  title: line('The heading of one part of the syllabus on a course’s page.'),
  body: line('What one part of a syllabus covers, on a course’s page.'),
});

const course = record({
  key,
  name: line('The name of a course, in menus, in headings and in the browser’s tab.', {
    limit: 50,
  }),
  role: line('The job that a course prepares for, on its page and in the table of courses.', {
    limit: 50,
  }),
  summary: line(
    'One or two sentences about a course, on its card and its page. Search engines show them too.',
    { limit: 160 },
  ),
  description: paragraphs('The full description of a course, on its page.'),
  keywords,
  ...pictured,
  ...programme,
  sections: sections.default([]),
  dates: optional(
    line('A few words on when a course runs, shown in place of its dates.', { limit: 50 }),
  ),
  price: price.optional(),
  outcomes: optional(list('What a student can do after a course, listed on its page.')),
  prerequisites: optional(list('What a student needs before a course, listed on its page.')),
  syllabus: uniqueList(topic).default([]).describe('The keys of its parts, in order.'),
  faqs: uniqueList(reference(['faqs']))
    .default([])
    .describe('Its own groups of questions.'),
  related: uniqueList(reference(['courses']))
    .default([])
    .describe('The courses that its page suggests.'),
  applicationForm: externalUrl.optional().describe('In place of the training form in site.json.'),
  noButton: z
    .boolean()
    .default(false)
    .describe('Hides "Read More" on the course card. Its name is then the link.'),
  aliases,
  url: link.optional().describe('Where the course card leads, if not to the course page.'),
});

export const courses = z.strictObject({
  matchOrder: uniqueList(reference(['courses']))
    .default([])
    .describe('Which course wins when a URL holds only part of a key. Others follow.'),
  items: uniqueList(course),
});

export const bootcamp = z.strictObject(programme);
