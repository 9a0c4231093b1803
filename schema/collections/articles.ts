import { z } from 'zod';
import {
  collection,
  date,
  format,
  key,
  keyOnly,
  keywords,
  line,
  optional,
  paragraphs,
  pictured,
  record,
  reference,
  uniqueList,
} from '../fields.ts';

const category = keyOnly(
  { name: line('The name of a category of articles, in the blog’s filter.', { limit: 30 }) },
  { textsAt: 'articles:categories', shared: true },
);

const subtopic = keyOnly({
  heading: line('A heading inside a blog article.'),
  body: paragraphs('The text of one part of a blog article, under its heading.'),
});

export const articles = collection(
  record({
    key,
    title: line('The title of a blog article, on its page, on cards and in the browser’s tab.', {
      limit: 80,
    }),
    format,
    introduction: paragraphs(
      'The opening of a blog article. Its start also shows on the blog’s page and in search engines.',
    ),
    subtopics: uniqueList(subtopic).default([]),
    author: optional(
      line('The name of the author of a blog article, under its title.', { kind: 'name' }),
    ),
    category,
    featured: z.boolean().default(false),
    published: date,
    updated: date.optional().describe('The day of its last real change.'),
    related: uniqueList(reference(['articles']))
      .optional()
      .describe('The articles shown under it. By default, the newest of its category.'),
    course: reference(['courses']).optional().describe('A course to recommend under it.'),
    service: reference(['services', 'security'])
      .optional()
      .describe('A service to recommend under it.'),
    keywords,
    ...pictured,
  }),
).superRefine(({ items }, context) => {
  items.forEach(({ published, updated }, index) => {
    if (!updated || !(updated.iso < published.iso)) return;
    const message =
      'An article cannot be updated before it is published. Correct one of the dates.';
    context.addIssue({ code: 'custom', path: ['items', index, 'updated'], message });
  });
});
