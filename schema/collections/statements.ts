import { z } from 'zod';
import { date, keyOnly, line, list, optional, paragraphs, uniqueList } from '../fields.ts';

const placeholders = ['email'];

const statement = {
  updated: date,
  sections: uniqueList(
    keyOnly({
      title: line('A heading in the privacy policy or the accessibility statement.'),
      body: {
        ...paragraphs('The text of one part of the privacy policy or the accessibility statement.'),
        placeholders,
      },
      points: {
        ...optional(list('A list in the privacy policy or the accessibility statement.')),
        placeholders,
      },
    }),
  ),
};

export const privacy = z.strictObject({
  ...statement,
  legallyReviewed: z.boolean().describe('True once a lawyer has read the policy.'),
});

export const accessibility = z.strictObject(statement);
