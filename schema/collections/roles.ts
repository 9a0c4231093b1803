import {
  collection,
  externalUrl,
  key,
  keywords,
  line,
  list,
  pictured,
  record,
  reference,
} from '../fields.ts';

export const roles = collection(
  record(
    {
      key,
      position: line(
        'The title of an internship role, on its card, in headings and in the browser’s tab.',
        { limit: 50 },
      ),
      duties: list(
        'The duties of an internship role, listed on its page. The first two also show on its card.',
      ),
      course: reference(['courses']).optional().describe('The course that teaches its skills.'),
      keywords,
      ...pictured,
      formLink: externalUrl
        .optional()
        .describe("This role's own form, in place of the shared one."),
    },
    { textsAt: 'careers:roles' },
  ),
);
