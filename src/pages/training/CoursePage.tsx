import type { ReactNode } from 'react';
import { anchors } from '#schema/constants.ts';
import type { PageRecords } from '#schema/page-records.ts';
import { pathOf } from '#schema/routes.ts';
import { Text } from '#i18n/Text.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Notice } from '#ui/Notice.tsx';
import { Paragraphs } from '#ui/Prose.tsx';
import { Section } from '#ui/Section.tsx';
import { lead } from '#ui/theme/utilities.css.ts';
import { EnrolInvitation, EnrolLinks } from './Enrol.tsx';
import { Faq } from './Faq.tsx';
import { Schedule } from './Schedule.tsx';

const allCourses = {
  name: 'common:nav.allCourses',
  path: `${pathOf('training')}#${anchors.courses}`,
} as const;

export default function CoursePage(records: PageRecords['course']): ReactNode {
  const { programme, form, standIn } = records;
  const { name } = programme;
  const notice = standIn && (
    <Notice>
      <Text as="p" id="pages:course.standIn" values={{ course: <Text id={name} /> }} />
      <ButtonLink to={allCourses.path} label={allCourses.name} look="text" />
    </Notice>
  );
  const role = (
    <Text
      as="p"
      id="pages:course.role"
      values={{ role: <Text id={records.role} /> }}
      className={lead}
    />
  );

  return (
    <>
      <Hero
        title={name}
        intro={records.summary}
        picture={records.picture}
        kicker={notice}
        parent={standIn ? undefined : allCourses}
      >
        <EnrolLinks form={form} topic={name} />
      </Hero>
      <Section title="pages:course.overview" aside={role} beside>
        <Paragraphs id={records.description} />
      </Section>
      <Schedule programme={programme} builtAt={records.builtAt} />
      <Faq groups={records.faqs} />
      <EnrolInvitation form={form} topic={name} />
    </>
  );
}
