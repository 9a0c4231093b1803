import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { pathOf } from '#schema/routes.ts';
import { Text } from '#i18n/Text.tsx';
import { AskLink } from '#sections/AskLink.tsx';
import { Invitation } from '#sections/CallToAction.tsx';
import { ContactSection } from '#sections/contact/ContactSection.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Hero } from '#ui/Hero.tsx';
import { eyebrow } from '#ui/theme/utilities.css.ts';
import { SecuritySection } from './SecuritySection.tsx';

export default function SecurityPage(records: PageRecords['security']): ReactNode {
  const { name, headline, subline, picture, sections } = records;
  const consultation = (
    <ButtonLink to={pathOf('contact')} label="pages:security.consultation" smooth />
  );
  return (
    <>
      <Hero
        title={headline}
        intro={subline}
        picture={picture}
        kicker={<Text as="p" id={name} className={eyebrow} />}
        fullHeight
      >
        {consultation}
      </Hero>
      {sections.map((section, position) => (
        <SecuritySection
          key={section.title}
          section={section}
          tone={position % 2 ? 'tint' : 'page'}
        />
      ))}
      <Invitation title={records.callTitle} body={records.callBody}>
        {consultation}
        <AskLink topic={name} />
      </Invitation>
      {records.contactForm && <ContactSection />}
    </>
  );
}
