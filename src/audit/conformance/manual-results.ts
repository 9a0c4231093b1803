// The file in which people record what they checked.
import { z } from 'zod';
import { readJsonFile, validate } from '#project/files/json-file.ts';
import { ProblemsError, type Problem } from '#project/problems.ts';
import { criteria } from '../report/criteria.ts';
import { outcomes } from './terms.ts';

const text = z.string().trim();
const optional = text.default('');

const writeOutcome = `Write one of: ${outcomes.join(', ')}.`;
const writeDate = 'Write the day of the check as year-month-day, as in "2026-03-31".';

/** The first time zone to reach a date is 14 hours ahead of UTC. */
const isFuture = (day: string): boolean => Date.parse(day) > Date.now() + 14 * 3_600_000;

const result = z
  .strictObject({
    criterion: z.enum(
      criteria.map(({ number }) => number),
      'Write the number of a WCAG 2.2 criterion of level A or AA, in double quotes, as in "1.4.3". WCAG 2.2 has no 4.1.1.',
    ),
    // These two are only reminders for whoever fills in the file.
    name: optional,
    steps: optional,
    // People copy "Partially supports" from the report.
    outcome: text
      .transform((words) => words.toLowerCase().replaceAll(' ', '-'))
      .pipe(z.enum(['', ...outcomes], writeOutcome)),
    note: optional,
    who: text,
    when: text
      .refine((day) => !day || z.iso.date().safeParse(day).success, {
        error: writeDate,
        abort: true,
      })
      .refine((day) => !isFuture(day), `That day has not come yet. ${writeDate}`),
  })
  .superRefine(({ outcome, note, who, when }, context) => {
    const ask = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (!outcome) {
      if (note) ask('outcome', `A result with a note needs an outcome. ${writeOutcome}`);
      return;
    }
    if (!who) ask('who', 'Write the name of the person who checked it.');
    if (!when) ask('when', writeDate);
    if (!note && outcome !== 'supports') {
      ask(
        'outcome',
        'This outcome needs a "note". Say what fails and where, or why the criterion does not apply or was not judged.',
      );
    }
  });

const schema = z.strictObject({
  product: z.strictObject({
    name: text.min(1, 'Write the name of the site.'),
    version: optional,
    description: optional,
  }),
  contact: z.strictObject({
    company: optional,
    name: optional,
    email: z.email('Write the e-mail address for questions about the report.'),
    phone: optional,
  }),
  notes: optional,
  methods: optional,
  results: z.array(result),
});

export type ManualResults = z.output<typeof schema>;
export type Result = ManualResults['results'][number];

export function readManualResults(file: string): ManualResults {
  const problems: Problem[] = [];
  const json = readJsonFile('.', file, problems);
  const manual = json && validate(json, schema, problems);
  if (!manual || problems.length > 0) throw new ProblemsError(problems);
  return manual;
}

export const blankResults: ManualResults = {
  product: { name: '', version: '', description: '' },
  contact: { company: '', name: '', email: '', phone: '' },
  notes: '',
  methods: '',
  results: criteria.map(({ number, name, steps }) => ({
    criterion: number,
    name,
    steps,
    outcome: '',
    note: '',
    who: '',
    when: '',
  })),
};
