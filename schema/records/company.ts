import { z } from 'zod';
import { contentFile, icon, isoDate, key, sitePath, uniqueList, type TextOwner } from './fields.ts';

const cardList = uniqueList(
  z.strictObject({
    key,
    icon: icon.optional(),
    iconActive: icon.optional().describe('Replaces the icon under the pointer.'),
    link: sitePath.optional(),
  }),
);

export const cards = contentFile(
  {
    homeFeatures: cardList,
    homeValues: cardList,
    coreValues: cardList,
    businessReasons: cardList,
    processSteps: cardList,
    industries: cardList,
    trainingFeatures: cardList,
    trainingReasons: cardList,
    trainingExtras: cardList,
    internshipInfo: cardList.describe('Each line of these texts is a bullet point.'),
    hiringSteps: cardList,
  },
  (lists) =>
    Object.entries(lists).flatMap(([list, items]) =>
      items.map((item, index): TextOwner => ({
        kind: 'card',
        keys: [list, item.key],
        path: [list, index],
      })),
    ),
);

const statement = { updated: isoDate, sections: uniqueList(key) };

export const privacy = contentFile(
  {
    ...statement,
    legallyReviewed: z.boolean().describe('True once a lawyer has read the policy.'),
  },
  ({ sections }) =>
    sections.map((section, index) => ({
      kind: 'privacySection',
      keys: [section],
      path: ['sections', index],
    })),
);

export const accessibility = contentFile(statement, ({ sections }) =>
  sections.map((section, index) => ({
    kind: 'accessibilitySection',
    keys: [section],
    path: ['sections', index],
  })),
);
