import type { ReactNode } from 'react';
import { homeTyping } from '#schema/constants.ts';
import type { PageRecords } from '#schema/page-records.ts';
import { pathOf } from '#schema/routes.ts';
import { ContactDisclosure } from '#sections/contact/ContactDisclosure.tsx';
import { ContactSection } from '#sections/contact/ContactSection.tsx';
import { LinkTiles } from '#sections/LinkTiles.tsx';
import { Standards } from '#sections/Standards.tsx';
import { TestimonialCarousel } from '#sections/TestimonialCarousel.tsx';
import { Video } from '#sections/Video.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Cards } from '#ui/Cards.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Typewriter } from '#ui/motion/Typewriter.tsx';
import { Picture } from '#ui/Picture.tsx';
import { Paragraphs } from '#ui/Prose.tsx';
import { Section, SectionTitle } from '#ui/Section.tsx';
import { Split } from '#ui/Split.tsx';
import { lead, row } from '#ui/theme/utilities.css.ts';
import { Careers } from './Careers.tsx';
import { Features } from './Features.tsx';
import { Leadership } from './Leadership.tsx';
import { Certifications, LogoCarousel, TrustedBy } from './Trust.tsx';

export default function HomePage(records: PageRecords['home']): ReactNode {
  const { clients, video, offerings, standards, values, testimonials } = records;
  return (
    <>
      <Hero
        title="home:hero.headline"
        figure={<Picture picture={records.picture} shape="bare" eager />}
      >
        <Typewriter id="home:hero.taglines" pace={homeTyping} />
        <div className={row}>
          <ButtonLink to={pathOf('services')} label="common:actions.getStarted" />
          <ButtonLink to={pathOf('training')} label="home:hero.training" look="secondary" />
        </div>
      </Hero>
      <LogoCarousel clients={clients} />
      <Features features={records.features} />
      {video && (
        <Section title="home:video.title" intro="home:video.intro" beside>
          <Video video={video} />
        </Section>
      )}
      {offerings.length > 0 && (
        <Section title="home:offerings.title" intro="home:offerings.intro" tone="tint">
          <LinkTiles links={offerings} />
        </Section>
      )}
      <Leadership />
      {standards.length > 0 && (
        <Section title="home:standards.title" intro="home:standards.intro">
          <Standards standards={standards} />
        </Section>
      )}
      <TrustedBy clients={clients} />
      <Certifications certifications={records.certifications} />
      {values.length > 0 && (
        <Section title="home:values">
          <Cards cards={values} look="ruled" />
        </Section>
      )}
      {testimonials.length > 0 && (
        <Section title="home:testimonials" tone="band" beside>
          <TestimonialCarousel label="home:testimonials" testimonials={testimonials} />
        </Section>
      )}
      <Section>
        <Split picture={records.aboutPicture} pictureFirst>
          <SectionTitle id="home:about.title" />
          <Paragraphs id="home:about.body" className={lead} />
          <ButtonLink
            to={pathOf('about')}
            label="common:actions.learnMore"
            subject="home:about.title"
          />
        </Split>
        <ContactDisclosure />
      </Section>
      <Careers />
      <ContactSection />
    </>
  );
}
