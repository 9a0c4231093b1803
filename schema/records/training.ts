import { z } from 'zod';
import {
  aliases,
  altNeeded,
  contentFile,
  isoDate,
  key,
  pictured,
  sitePath,
  uniqueList,
  type JsonPath,
  type TextOwner,
} from './fields.ts';

const time = z.iso.time({ precision: -1, error: 'Write a time on the 24-hour clock: "14:30".' });

const lesson = z
  .strictObject({ from: time, to: time, subject: key.optional() })
  .refine(({ from, to }) => from < to, { error: 'The class must end after it starts.' });
const lessons = z.array(lesson).default([]);

const cohort = z
  .strictObject({ from: isoDate, to: isoDate })
  .refine(({ from, to }) => from <= to, { error: 'The cohort ends before it starts.' });

const programme = {
  duration: z.strictObject({ value: z.int().positive(), unit: z.enum(['day', 'week', 'month']) }),
  cohorts: z.array(cohort).default([]),
  schedule: z
    .strictObject({
      morning: lessons,
      afternoon: lessons,
      weekendMorning: lessons,
      weekendAfternoon: lessons,
    })
    .describe('Classes in Lagos time. The weekend is Saturday.'),
};

export type Programme = z.output<z.ZodObject<typeof programme>>;

function subjectOwners({ schedule }: Programme, path: JsonPath): TextOwner[] {
  return Object.entries(schedule).flatMap(([slot, classes]) =>
    classes.flatMap(({ subject }, index): TextOwner[] =>
      subject
        ? [{ kind: 'classSubject', keys: [subject], path: [...path, 'schedule', slot, index] }]
        : [],
    ),
  );
}

const course = z.strictObject({
  key,
  aliases,
  ...pictured,
  ...programme,
  noButton: z.boolean().default(false).describe('Hides "Read More" on the course card.'),
  url: sitePath.optional().describe('Where the course card leads, if not to the course page.'),
});

export const courses = contentFile(
  {
    matchOrder: uniqueList(key)
      .default([])
      .describe('Which course wins when an address holds only part of a key. Others follow.'),
    items: uniqueList(course),
  },
  ({ items }) =>
    items.flatMap((item, index): TextOwner[] => [
      { kind: 'course', keys: [item.key], path: ['items', index], needs: altNeeded(item) },
      ...subjectOwners(item, ['items', index]),
    ]),
);

export const bootcamp = contentFile(programme, (data) => subjectOwners(data, []));

const faqGroup = z.strictObject({
  key,
  shownOn: z.array(z.enum(['training', 'course', 'bootcamp'])),
  items: uniqueList(key),
});

export const faqs = contentFile({ groups: uniqueList(faqGroup) }, ({ groups }) =>
  groups.flatMap((group, groupIndex): TextOwner[] => [
    { kind: 'faqGroup', keys: [group.key], path: ['groups', groupIndex] },
    ...group.items.map((item, index): TextOwner => ({
      kind: 'faq',
      keys: [group.key, item],
      path: ['groups', groupIndex, 'items', index],
    })),
  ]),
);
