import { useEffect, useRef, useState, type ReactNode } from 'react';
import { autoplayMs } from '#schema/constants.ts';
import type { VideoView } from '#schema/views.ts';
import { Video } from '#sections/Video.tsx';
import { Carousel } from '#ui/motion/Carousel.tsx';

const playersIn = (box: HTMLElement | null): HTMLVideoElement[] => [
  ...(box?.querySelectorAll('video') ?? []),
];

export function VideoCarousel({
  videos,
  shown,
}: {
  videos: VideoView[];
  shown: boolean;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [playing, setPlaying] = useState(false);
  // A hosted player cannot be paused from here, so it is unloaded instead.
  const [departures, setDepartures] = useState(0);
  if (playing && !shown) setPlaying(false);

  function silence(): void {
    for (const player of playersIn(box.current)) player.pause();
    setDepartures((count) => count + 1);
    setPlaying(false);
  }

  useEffect(() => {
    if (!shown) for (const player of playersIn(box.current)) player.pause();
  }, [shown]);

  const notePlaying = (): void => setPlaying(playersIn(box.current).some(({ paused }) => !paused));

  return (
    <div ref={box}>
      <Carousel
        label="pages:training.video"
        layout="single"
        autoplayMs={autoplayMs.videos}
        held={playing || !shown}
        onLeaveSlide={silence}
        thumbnails={videos.map(({ title, poster }) => ({ name: title, picture: poster }))}
        slides={videos.map((video) => (
          <Video
            key={'player' in video.source ? `${departures} ${shown}` : video.title}
            video={video}
            onPlayingChange={'player' in video.source ? () => setPlaying(true) : notePlaying}
          />
        ))}
      />
    </div>
  );
}
