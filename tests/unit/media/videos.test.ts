import { expect, test } from 'vitest';
import { copyProject } from '#tests/support/project.ts';
import { bytesAt, mediaOf } from './support.ts';

test('a video is published unchanged, under a plain name', async () => {
  const project = copyProject();
  const file = 'Open Day.MP4';
  project.write(`src/content/media/${file}`, 'frames');
  project.editJson('src/content/videos.json', ({ items }) =>
    items.push({ key: 'an-open-day', use: 'promotion', file, seconds: 5 }),
  );
  const media = await mediaOf(project);

  expect(media.file(file)).toMatch(/^\/media\/open-day\.[a-f\d]+\.mp4$/);
  expect(String(await bytesAt(media, media.file(file)))).toBe('frames');
});
