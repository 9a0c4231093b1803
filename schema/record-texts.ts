import type { RecordTextKey } from './text-keys.ts';

const alt = 'Says what the photo shows, for someone who cannot see it.';
const paragraphs = 'Each line is a paragraph.';
const bullets = 'Each line is a bullet point.';

/**
 * The texts that each kind of record owns. A `*` in `root` stands for a record's key, and each
 * field's value is the note that translators see.
 */
export const recordTexts = {
  service: {
    root: 'services:items.*',
    required: {
      name: 'The name of a service, in menus and headings.',
      summary: 'One or two sentences on the services overview.',
      body: `The full description. ${paragraphs}`,
    },
    optional: { alt },
  },
  offering: {
    root: 'services:offerings.*',
    required: { label: 'A link in the grid of offerings on the home page.' },
    optional: {},
  },
  standard: {
    root: 'services:standards.*',
    required: {
      name: 'The short name of a standard. Usually stays as it is.',
      subject: 'Two or three words on what the standard covers.',
    },
    optional: {},
  },
  securityPage: {
    root: 'security:items.*',
    required: {
      name: 'The name of a security service, in menus.',
      headline: 'The main heading of its page.',
      subline: 'The sentence under the main heading.',
      callTitle: 'The heading of the closing invitation.',
      callBody: 'The sentence of the closing invitation.',
    },
    optional: { alt },
  },
  securitySection: {
    root: 'security:items.*.sections.*',
    required: { title: 'The heading of a section.' },
    optional: { intro: `The text under the heading. ${paragraphs}`, points: bullets, alt },
  },
  securityItem: {
    root: 'security:items.*.sections.*.items.*',
    required: { title: 'The heading of a card or a fold-out row.', body: 'Its text.' },
    optional: {},
  },
  course: {
    root: 'courses:items.*',
    required: {
      name: 'The name of a course.',
      role: 'The job that the course prepares for.',
      summary: 'One or two sentences on the course card.',
      description: `The course overview. ${paragraphs}`,
    },
    optional: { dates: 'Stands in place of cohort dates.', alt },
  },
  classSubject: {
    root: 'courses:subjects.*',
    required: { name: 'What a class in the weekly schedule covers.' },
    optional: {},
  },
  faqGroup: {
    root: 'courses:faqs.*',
    required: { title: 'The heading of a group of questions.' },
    optional: { note: 'A line under that heading.' },
  },
  faq: {
    root: 'courses:faqs.*.items.*',
    required: { question: 'A frequently asked question.', answer: `Its answer. ${paragraphs}` },
    optional: {},
  },
  role: {
    root: 'careers:roles.*',
    required: { position: 'The title of an internship role.', duties: bullets },
    optional: { alt },
  },
  opening: {
    root: 'careers:openings.*',
    required: {
      title: 'The title of a job.',
      summary: paragraphs,
      responsibilities: bullets,
      qualifications: bullets,
      benefits: bullets,
    },
    optional: {},
  },
  article: {
    root: 'articles:items.*',
    required: { title: 'The title of an article.', introduction: paragraphs },
    optional: { alt },
  },
  subtopic: {
    root: 'articles:items.*.subtopics.*',
    required: { heading: 'A heading inside an article.', body: paragraphs },
    optional: {},
  },
  category: {
    root: 'articles:categories.*',
    required: { name: 'A category in the blog filter.' },
    optional: {},
  },
  testimonial: {
    root: 'showcase:testimonials.*',
    required: { author: 'Who wrote the testimonial.', body: 'What they wrote.' },
    optional: { country: 'Where they live.', alt },
  },
  track: {
    root: 'showcase:tracks.*',
    required: { name: 'What the author of a testimonial studied.' },
    optional: {},
  },
  video: {
    root: 'showcase:videos.*',
    required: {
      title: 'The title of a video.',
      captions: 'Each line is one caption; together they are the transcript.',
    },
    optional: {},
  },
  client: {
    root: 'showcase:clients.*',
    required: { name: 'The name of a client.' },
    optional: { caption: 'A sentence on the clients page.', alt },
  },
  project: {
    root: 'showcase:portfolio.*',
    required: { title: 'The title of a portfolio project.', summary: 'What was done, and why.' },
    optional: { alt },
  },
  certification: {
    root: 'showcase:certifications.*',
    required: { name: 'Who certifies the firm.', statement: 'What they certify.' },
    optional: { alt },
  },
  card: {
    root: 'cards:*.*',
    required: { title: 'The heading of a card or a step.', body: 'Its text.' },
    optional: {},
  },
  privacySection: {
    root: 'privacy:sections.*',
    required: { title: 'A heading in the privacy policy.', body: paragraphs },
    optional: { points: bullets },
  },
  accessibilitySection: {
    root: 'accessibility:sections.*',
    required: { title: 'A heading in the accessibility statement.', body: paragraphs },
    optional: { points: bullets },
  },
} as const;

export type RecordKind = keyof typeof recordTexts;
type RequiredField<Kind extends RecordKind> = keyof (typeof recordTexts)[Kind]['required'];
export type OptionalField<Kind extends RecordKind> = keyof (typeof recordTexts)[Kind]['optional'];
export type TextsOf<Kind extends RecordKind> = Record<
  RequiredField<Kind> | OptionalField<Kind>,
  RecordTextKey
>;

/** The text keys of one record, given its key and, before it, those of the records around it. */
export function textsOf<Kind extends RecordKind>(kind: Kind, ...keys: string[]): TextsOf<Kind> {
  const { root, required, optional } = recordTexts[kind];
  let slot = 0;
  const prefix = root.replaceAll('*', () => keys[slot++] ?? '');
  const fields = Object.keys({ ...required, ...optional });
  return Object.fromEntries(fields.map((field) => [field, `${prefix}.${field}`])) as TextsOf<Kind>;
}
