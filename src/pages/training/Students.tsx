import { useEffect, useRef, useState, type ReactNode } from 'react';
import { autoplayMs } from '#schema/constants.ts';
import { TestimonialCarousel } from '#sections/Testimonials.tsx';
import { Video } from '#sections/Video.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Carousel } from '#ui/motion/Carousel.tsx';
import { Section } from '#ui/Section.tsx';
import { Tabs, type Tab } from '#ui/Tabs.tsx';
import type { PropsOf } from '../declaration.ts';
import type page from './training.page.ts';

type Props = PropsOf<typeof page>;

const playersIn = (box: HTMLElement | null): HTMLVideoElement[] => [
  ...(box?.querySelectorAll('video') ?? []),
];

function VideoCarousel({ videos, shown }: { videos: Props['videos']; shown: boolean }): ReactNode {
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
        thumbnails={videos.map(({ title, picture }) => ({ name: title, picture }))}
        slides={videos.map((video) => (
          <Video
            key={video.player ? `${departures} ${shown}` : video.title}
            video={video}
            onPlayingChange={video.player ? () => setPlaying(true) : notePlaying}
          />
        ))}
      />
    </div>
  );
}

export function Students({
  id,
  testimonials,
  videos,
}: Pick<Props, 'testimonials' | 'videos'> & { id: string }): ReactNode {
  // One element for both states, so that a change of tab does not render it again.
  const carousel = (
    <TestimonialCarousel
      label="pages:training.pictures"
      testimonials={testimonials}
      withThumbnails
    />
  );
  const written: Tab = { name: 'pages:training.pictures', render: () => carousel };
  const filmed: Tab = {
    name: 'pages:training.video',
    render: (shown) => <VideoCarousel videos={videos} shown={shown} />,
  };
  const tabs = [
    ...(testimonials.length > 0 ? [written] : []),
    ...(videos.length > 0 ? [filmed] : []),
  ];
  if (tabs.length === 0) return null;

  const more = (
    <ButtonLink
      to="/testimonials"
      label="pages:training.viewMore"
      subject="common:nav.testimonials"
      look="text"
    />
  );
  return (
    <Section id={id} title="pages:training.students" tone="band" aside={more} beside>
      <Tabs label="pages:training.students" tabs={tabs} />
    </Section>
  );
}
