import { z } from 'zod';
import {
  collection,
  externalUrl,
  key,
  line,
  optional,
  pictured,
  record,
  sample,
} from '../fields.ts';

export const clients = collection(
  record(
    {
      key,
      sample,
      name: line('The name of a client, with its logo.', { kind: 'name' }),
      url: z.union([externalUrl, z.literal('#')]).optional(),
      card: z.boolean().default(true).describe('Also shows on the clients page, with a caption.'),
      caption: optional(
        line('A sentence about a client, on its card on the clients page.', { limit: 120 }),
        ({ card }) => card === true,
      ),
      ...pictured,
    },
    { textsAt: 'showcase:clients' },
  ),
);
