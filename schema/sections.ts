// The library of sections. `pages/section-props.ts` gives each layout its component.
import { z } from 'zod';
import {
  format,
  icon,
  key,
  line,
  link,
  list,
  optional,
  paragraphs,
  pictured,
  record,
  reference,
  uniqueList,
} from './fields.ts';

const title = line('The heading of a section of a page.');
const tone = z
  .enum(['page', 'tint', 'band'])
  .optional()
  .describe('The background. By default, sections take turns.');
export type Tone = NonNullable<z.output<typeof tone>>;

const headed = {
  key,
  tone,
  title,
  intro: optional(paragraphs('The opening text of a section of a page, under its heading.')),
};

const buttonLabel = line('The words on the button in a section of a page.', { limit: 40 });

const chosenFrom = (name: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  uniqueList(reference([name]))
    .optional()
    .describe('Which ones to show, in this order. By default, all.');

const text = record({
  key,
  layout: z.literal('text'),
  format,
  tone,
  title: optional(title),
  body: paragraphs('The running text of a section of a page.'),
});

const item = record({
  key,
  title: line('The heading of a card, a step or a fold-out row in a section of a page.'),
  body: line('The text of a card, a step or a fold-out row in a section of a page.'),
  icon: icon.optional(),
  link: link.optional().describe('Gives a card a "Learn More" link.'),
});

const withItems = record({
  ...headed,
  layout: z
    .enum(['split', 'cards', 'accordion', 'panel', 'steps', 'standards'])
    .describe(
      'split: text beside a picture. panel: a long list that scrolls. steps: numbered. standards: the badges.',
    ),
  points: optional(list('A list in a section of a page, under its opening text.')),
  link: link.optional().describe('Adds a button.'),
  button: optional(buttonLabel, (section) => section.link !== undefined),
  ...pictured,
  items: uniqueList(item).default([]),
});

/** Those layouts share their fields, but only these show each. */
export const layoutsShowing = {
  section: { photo: ['split'], items: ['split', 'cards', 'accordion', 'panel', 'steps'] },
  item: { link: ['split', 'cards', 'panel'] },
};

const figures = record({
  ...headed,
  layout: z.literal('figures'),
  items: uniqueList(
    record({
      key,
      figure: line('A number in large type in a row of figures, as in "120+".', { limit: 15 }),
      label: line('The words under a large number in a row of figures, which say what it counts.', {
        limit: 60,
      }),
    }),
  ),
});

const logos = record({ ...headed, layout: z.literal('logos'), clients: chosenFrom('clients') });

const testimonials = record({
  ...headed,
  layout: z.literal('testimonials'),
  testimonials: chosenFrom('testimonials'),
});

const people = record({ ...headed, layout: z.literal('people'), people: chosenFrom('team') });

const video = record({ ...headed, layout: z.literal('video'), video: reference(['videos']) });

const downloads = record({
  ...headed,
  layout: z.literal('downloads'),
  items: uniqueList(
    record({
      key,
      title: line('The name of a file in a list of downloads.'),
      body: optional(line('What a file holds, under its name in a list of downloads.')),
      file: link,
    }),
  ),
});

const callToAction = record({
  key,
  layout: z.literal('callToAction'),
  title,
  body: optional(
    line('The sentence beside the button in a section that invites the visitor to act.'),
  ),
  link,
  button: buttonLabel,
});

const contactForm = record({ key, layout: z.literal('contactForm') });

/** The parts of the specified home page, in its order. Their texts are in `home.json`. */
export const builtInSections = [
  'logos',
  'features',
  'video',
  'offerings',
  'leadership',
  'standards',
  'trust',
  'certification',
  'values',
  'testimonials',
  'about',
  'careers',
] as const;

const builtIn = record({ key: z.enum(builtInSections), layout: z.literal('builtIn') });

const layouts = [
  text,
  withItems,
  figures,
  logos,
  testimonials,
  people,
  video,
  downloads,
  callToAction,
  contactForm,
] as const;

export type Section = z.output<(typeof layouts)[number] | typeof builtIn>;

function listOf(...choices: z.ZodType<Section>[]): z.ZodArray<z.ZodType<Section>> {
  const section: z.ZodType = z.discriminatedUnion('layout', choices as unknown as [z.ZodObject]);
  return uniqueList(section as z.ZodType<Section>).refine(
    (all) => all.filter(({ layout }) => layout === 'contactForm').length < 2,
    { error: 'A page can have one contact form. Take the other out.' },
  );
}

export const sections = listOf(...layouts);

export const homeSections = listOf(...layouts, builtIn).prefault([
  ...builtInSections.map((name) => ({ key: name, layout: 'builtIn' })),
  { key: 'contact', layout: 'contactForm' },
]);
