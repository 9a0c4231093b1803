import { z } from 'zod';
import {
  altNeeded,
  contentFile,
  isoDate,
  key,
  pictured,
  uniqueList,
  type TextOwner,
} from './fields.ts';

const article = z.strictObject({
  key,
  category: key,
  featured: z.boolean().default(false),
  published: isoDate,
  ...pictured,
  subtopics: uniqueList(key).default([]),
});

export const articles = contentFile({ items: uniqueList(article) }, ({ items }) =>
  items.flatMap((item, index): TextOwner[] => [
    { kind: 'article', keys: [item.key], path: ['items', index], needs: altNeeded(item) },
    { kind: 'category', keys: [item.category], path: ['items', index, 'category'] },
    ...item.subtopics.map((subtopic, position): TextOwner => ({
      kind: 'subtopic',
      keys: [item.key, subtopic],
      path: ['items', index, 'subtopics', position],
    })),
  ]),
);
