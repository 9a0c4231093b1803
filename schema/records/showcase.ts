import { z } from 'zod';
import {
  altNeeded,
  contentFile,
  key,
  mediaFile,
  pictured,
  sample,
  uniqueList,
  webAddress,
  type TextOwner,
} from './fields.ts';

const testimonial = z.strictObject({
  key,
  sample,
  track: key,
  onHome: z.boolean().default(true).describe('Also shows in the carousel of the home page.'),
  ...pictured,
});

export const testimonials = contentFile({ items: uniqueList(testimonial) }, ({ items }) =>
  items.flatMap((item, index): TextOwner[] => [
    { kind: 'testimonial', keys: [item.key], path: ['items', index], needs: altNeeded(item) },
    { kind: 'track', keys: [item.track], path: ['items', index, 'track'] },
  ]),
);

const video = z
  .strictObject({
    key,
    sample,
    use: z.enum(['promotion', 'testimonial']),
    file: mediaFile.optional(),
    player: webAddress.optional().describe('A hosted player, loaded on a click.'),
    seconds: z.number().positive().describe('The length of the video.'),
    cues: z
      .array(z.number().nonnegative())
      .optional()
      .describe('The second at which each caption starts. Without it they are evenly spaced.'),
    icon: pictured.icon,
    photo: pictured.photo.describe('The thumbnail, in place of the drawing.'),
  })
  .refine(({ file, player }) => (file === undefined) !== (player === undefined), {
    error: 'Give a video either a "file" or a "player".',
  });

export const videos = contentFile({ items: uniqueList(video) }, ({ items }) =>
  items.map((item, index) => ({ kind: 'video', keys: [item.key], path: ['items', index] })),
);

const client = z.strictObject({
  key,
  sample,
  url: z.union([webAddress, z.literal('#')]).optional(),
  card: z.boolean().default(true).describe('Also shows on the clients page, with a caption.'),
  ...pictured,
});

export const clients = contentFile({ items: uniqueList(client) }, ({ items }) =>
  items.map((item, index) => ({
    kind: 'client',
    keys: [item.key],
    path: ['items', index],
    needs: [...altNeeded(item), ...(item.card ? (['caption'] as const) : [])],
  })),
);

const project = z.strictObject({
  key,
  sample,
  service: key.describe('A key from services.json or security.json.'),
  ...pictured,
});

export const portfolio = contentFile({ items: uniqueList(project) }, ({ items }) =>
  items.map((item, index) => ({
    kind: 'project',
    keys: [item.key],
    path: ['items', index],
    needs: altNeeded(item),
  })),
);

export const certifications = contentFile(
  { items: uniqueList(z.strictObject({ key, sample, ...pictured })) },
  ({ items }) =>
    items.map((item, index) => ({
      kind: 'certification',
      keys: [item.key],
      path: ['items', index],
      needs: altNeeded(item),
    })),
);
