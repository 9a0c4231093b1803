import { z } from 'zod';
import { key, keyOnly, line, optional, paragraphs, record, uniqueList } from '../fields.ts';

const question = keyOnly({
  question: line('A frequently asked question, on the pages about training.'),
  answer: paragraphs('The answer to a frequently asked question, on the pages about training.'),
});

const group = record(
  {
    key,
    title: line('The heading of a group of frequently asked questions.'),
    note: optional(line('A line under the heading of a group of frequently asked questions.')),
    shownOn: z
      .array(z.enum(['training', 'course', 'bootcamp']))
      .default([])
      .describe('"course" is every course. One course alone names the group in its "faqs".'),
    items: uniqueList(question),
  },
  { textsAt: 'courses:faqs' },
);

/** The question and the group on cost that the site comes with. */
export const usualCostKeys = ['cost', 'fees'];

export const faqs = z
  .strictObject({
    aboutCost: uniqueList(key)
      .optional()
      .describe(
        `The groups and questions that a course with a price leaves out. By default: ${usualCostKeys.join(', ')}.`,
      ),
    groups: uniqueList(group),
  })
  .superRefine(({ aboutCost = [], groups }, context) => {
    const keys = new Set(groups.flatMap((each) => [each, ...each.items]).map((each) => each.key));
    for (const [index, input] of aboutCost.entries()) {
      if (keys.has(input)) continue;
      const message =
        'Write the key of a group or a question in this file, or take this entry out.';
      context.addIssue({ code: 'custom', path: ['aboutCost', index], input, message });
    }
  });
