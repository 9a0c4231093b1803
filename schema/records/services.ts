import { z } from 'zod';
import {
  aliases,
  altNeeded,
  contentFile,
  icon,
  key,
  pictured,
  sitePath,
  uniqueList,
  type TextOwner,
} from './fields.ts';

export const services = contentFile(
  { items: uniqueList(z.strictObject({ key, aliases, ...pictured })) },
  ({ items }) =>
    items.map((service, index) => ({
      kind: 'service',
      keys: [service.key],
      path: ['items', index],
      needs: altNeeded(service),
    })),
);

export const offerings = contentFile(
  { items: uniqueList(z.strictObject({ key, icon, link: sitePath })) },
  ({ items }) =>
    items.map((item, index) => ({ kind: 'offering', keys: [item.key], path: ['items', index] })),
);

export const standards = contentFile({ items: uniqueList(key) }, ({ items }) =>
  items.map((item, index) => ({ kind: 'standard', keys: [item], path: ['items', index] })),
);

const securitySection = z.strictObject({
  key,
  layout: z
    .enum(['split', 'cards', 'accordion', 'panel', 'steps', 'standards'])
    .describe(
      'split: text beside a picture. panel: a long list that scrolls. steps: numbered. standards: the badges.',
    ),
  ...pictured,
  items: uniqueList(z.strictObject({ key, icon: icon.optional() })).default([]),
});

const securityPage = z.strictObject({
  key: key.describe('The address of the page: "pentest" is /pentest.'),
  ...pictured,
  contactForm: z.boolean().default(false).describe('Ends the page with the contact form.'),
  sections: uniqueList(securitySection),
});

export const security = contentFile({ items: uniqueList(securityPage) }, ({ items }) =>
  items.flatMap((page, pageIndex): TextOwner[] => [
    { kind: 'securityPage', keys: [page.key], path: ['items', pageIndex], needs: altNeeded(page) },
    ...page.sections.flatMap((section, sectionIndex): TextOwner[] => {
      const keys = [page.key, section.key];
      const path = ['items', pageIndex, 'sections', sectionIndex];
      return [
        { kind: 'securitySection', keys, path, needs: altNeeded(section) },
        ...section.items.map((item, index): TextOwner => ({
          kind: 'securityItem',
          keys: [...keys, item.key],
          path: [...path, 'items', index],
        })),
      ];
    }),
  ]),
);
