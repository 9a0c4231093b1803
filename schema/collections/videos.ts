import { z } from 'zod';
import {
  collection,
  embed,
  key,
  line,
  lines,
  pictured,
  record,
  sample,
  videoFile,
} from '../fields.ts';

export const videos = collection(
  record(
    {
      key,
      sample,
      title: line('The title of a video, shown with its player.'),
      captions: lines(
        'The captions of a video, one on each line. Together they are its transcript.',
      ),
      use: z.enum(['promotion', 'testimonial']),
      file: videoFile.optional(),
      player: embed
        .optional()
        .describe('A link to YouTube or Vimeo, or an embed URL or HTML. It loads on a click.'),
      seconds: z.number().positive().describe('The length of the video.'),
      cues: z
        .array(z.number().nonnegative())
        .optional()
        .describe('The second at which each caption starts. Without it they are evenly spaced.'),
      icon: pictured.icon,
      photo: pictured.photo.describe('The thumbnail, in place of the drawing.'),
    },
    { textsAt: 'showcase:videos' },
  ).refine(({ file, player }) => (file === undefined) !== (player === undefined), {
    error: 'Give a video either a "file" or a "player".',
  }),
);
