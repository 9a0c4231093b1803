import { collection, key, line, pictured, record, sample } from '../fields.ts';

export const certifications = collection(
  record(
    {
      key,
      sample,
      name: line('The name of a body that certifies the firm, on the home page.', { kind: 'name' }),
      statement: line('What a certificate says about the firm, on the home page.'),
      ...pictured,
    },
    { textsAt: 'showcase:certifications' },
  ),
);
