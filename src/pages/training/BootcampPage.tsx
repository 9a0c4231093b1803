import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { Hero } from '#ui/Hero.tsx';
import { Paragraphs } from '#ui/Prose.tsx';
import { Section } from '#ui/Section.tsx';
import { EnrolInvitation, EnrolLinks } from './Enrol.tsx';
import { Faq } from './Faq.tsx';
import { Schedule } from './Schedule.tsx';

export default function BootcampPage(records: PageRecords['bootcamp']): ReactNode {
  const { programme, picture, form, faqs, builtAt } = records;
  return (
    <>
      <Hero title={programme.name} intro="pages:bootcamp.intro" picture={picture}>
        <EnrolLinks form={form} topic={programme.name} />
      </Hero>
      <Section title="pages:bootcamp.about" beside>
        <Paragraphs id="pages:bootcamp.body" />
      </Section>
      <Schedule programme={programme} builtAt={builtAt} />
      <Faq groups={faqs} />
      <EnrolInvitation form={form} topic={programme.name} />
    </>
  );
}
