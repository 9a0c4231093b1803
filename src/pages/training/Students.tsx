import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { pathOf } from '#schema/routes.ts';
import { TestimonialCarousel } from '#sections/TestimonialCarousel.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Section } from '#ui/Section.tsx';
import { Tabs, type Tab } from '#ui/Tabs.tsx';
import { VideoCarousel } from './VideoCarousel.tsx';

export function Students({
  testimonials,
  videos,
}: Pick<PageRecords['training'], 'testimonials' | 'videos'>): ReactNode {
  const written: Tab = {
    name: 'pages:training.pictures',
    render: () => (
      <TestimonialCarousel
        label="pages:training.pictures"
        testimonials={testimonials}
        withThumbnails
      />
    ),
  };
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
      to={pathOf('testimonials')}
      label="pages:training.viewMore"
      subject="common:nav.testimonials"
      look="text"
    />
  );
  return (
    <Section title="pages:training.students" tone="band" aside={more} beside>
      <Tabs label="pages:training.students" tabs={tabs} />
    </Section>
  );
}
