import { z } from 'zod';
import {
  altNeeded,
  contentFile,
  isoDate,
  key,
  pictured,
  uniqueList,
  webAddress,
} from './fields.ts';

const role = z.strictObject({
  key,
  ...pictured,
  formLink: webAddress.optional().describe("This role's own form, in place of the shared one."),
});

export const roles = contentFile({ items: uniqueList(role) }, ({ items }) =>
  items.map((item, index) => ({
    kind: 'role',
    keys: [item.key],
    path: ['items', index],
    needs: altNeeded(item),
  })),
);

const opening = z.strictObject({ key, published: isoDate });

export const openings = contentFile({ items: uniqueList(opening) }, ({ items }) =>
  items.map((item, index) => ({ kind: 'opening', keys: [item.key], path: ['items', index] })),
);
