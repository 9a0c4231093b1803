import { expect, test } from 'vitest';
import { testMainJourneys } from '#tests/support/main-journeys.ts';
import { visitInFirefox } from '#tests/system/support/firefox.ts';

testMainJourneys('Firefox', visitInFirefox);

test('a video plays, with its captions', async ({ skip }) => {
  const page = await visitInFirefox('/');
  const video = await page.locator('video').waitHandle();
  const playable = await video.evaluate((player) =>
    player.canPlayType('video/mp4; codecs=avc1.42E01E'),
  );
  if (!playable) return skip('This Firefox has no codec for the video.');

  await (await page.locator('video + button').waitHandle()).press(' ');
  await expect.poll(() => video.evaluate((player) => player.currentTime)).toBeGreaterThan(0);
  await expect
    .poll(() => video.evaluate((player) => player.textTracks[0]?.cues?.length ?? 0))
    .toBeGreaterThan(0);
});
