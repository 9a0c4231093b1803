import { collection, keyOnly, line } from '../fields.ts';

export const standards = collection(
  keyOnly(
    {
      name: line('The short name of a standard, on its badge, as in "ISO 27001".', {
        kind: 'name',
        limit: 20,
      }),
      subject: line('Two or three words on what a standard covers, on its badge.', { limit: 45 }),
    },
    { textsAt: 'services:standards' },
  ),
);
