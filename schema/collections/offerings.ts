import { z } from 'zod';
import { collection, icon, key, line, link, record } from '../fields.ts';

export const offerings = collection(
  record(
    {
      key,
      label: line('The name of a service, as a link in the grid on the home page.', { limit: 65 }),
      icon,
      link,
    },
    { textsAt: 'services:offerings' },
  ),
).extend({
  leftOut: z.array(link).default([]).describe('The services that have no tile on purpose.'),
});
