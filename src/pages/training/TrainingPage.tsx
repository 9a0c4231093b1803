import type { ReactNode } from 'react';
import { anchors, trainingTyping } from '#schema/constants.ts';
import type { PageRecords } from '#schema/page-records.ts';
import { pathOf } from '#schema/routes.ts';
import { ApplyLink } from '#sections/ApplyLink.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Cards } from '#ui/Cards.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Typewriter } from '#ui/motion/Typewriter.tsx';
import { Paragraphs } from '#ui/Prose.tsx';
import { Section, SectionTitle } from '#ui/Section.tsx';
import { Split } from '#ui/Split.tsx';
import { lead, row } from '#ui/theme/utilities.css.ts';
import { Comparison } from './Comparison.tsx';
import { Courses } from './Courses.tsx';
import { EnrolInvitation } from './Enrol.tsx';
import { Faq } from './Faq.tsx';
import { Students } from './Students.tsx';

export default function TrainingPage(records: PageRecords['training']): ReactNode {
  const { form, courses } = records;
  return (
    <>
      <Hero title="pages:training.headline" intro="pages:training.intro" picture={records.picture}>
        <Typewriter id="pages:training.lines" pace={trainingTyping} />
        <div className={row}>
          <ApplyLink form={form} topic="pages:training.title" label="pages:enrolment.apply" />
          <ButtonLink
            to={`${pathOf('training')}#${anchors.courses}`}
            label="pages:training.seeCourses"
            look="secondary"
          />
        </div>
      </Hero>
      <Section>
        <Split picture={records.classPicture} pictureFirst>
          <SectionTitle id="pages:training.class" />
          <Paragraphs id="pages:training.classBody" />
          <ButtonLink
            to={`${pathOf('home')}#${anchors.contactForm}`}
            label="common:actions.contactUs"
          />
        </Split>
      </Section>
      <Section title="pages:training.features" tone="tint">
        <Cards cards={records.features} columns="four" />
      </Section>
      <Section title="pages:training.reasons">
        <Cards cards={records.reasons} look="ruled" />
      </Section>
      <Section title="pages:training.extras" intro="pages:training.extrasIntro" tone="band">
        <Cards cards={records.extras} />
      </Section>
      <Section title="pages:training.cohort" beside>
        <Paragraphs id="pages:training.cohortBody" className={lead} />
      </Section>
      <Courses courses={courses} />
      <Comparison courses={courses} builtAt={records.builtAt} />
      <Students testimonials={records.testimonials} videos={records.videos} />
      <Faq groups={records.faqs} />
      <EnrolInvitation form={form} topic="pages:training.title" />
    </>
  );
}
