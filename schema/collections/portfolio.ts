import { collection, key, keywords, line, pictured, record, reference, sample } from '../fields.ts';
import { sections } from '../sections.ts';

export const portfolio = collection(
  record(
    {
      key,
      sample,
      title: line(
        'The title of a past project, on its card in the portfolio and on its own page.',
        { limit: 70 },
      ),
      summary: line(
        'What was done in a past project and why, on its card in the portfolio and on its own page.',
      ),
      service: reference(['services', 'security']),
      keywords,
      ...pictured,
      sections: sections.default([]),
    },
    { textsAt: 'showcase:portfolio' },
  ),
);
