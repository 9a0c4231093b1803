import type { ReactNode } from 'react';
import { anchors } from '#schema/constants.ts';
import { Section } from '#ui/Section.tsx';
import { ContactForm } from './ContactForm.tsx';
import { ContactWays } from './ContactWays.tsx';
import { sectionDraft } from './draft-store.ts';
import { SubjectOffer } from './SubjectOffer.tsx';
import { useAskedSubject } from './useAskedSubject.ts';

export function ContactSection(): ReactNode {
  const declined = useAskedSubject(sectionDraft);
  return (
    <Section
      id={anchors.contactForm}
      title="contact:title"
      intro="contact:intro"
      tone="tint"
      beside
      aside={<ContactWays />}
    >
      <ContactForm
        name="contact:form.name"
        store={sectionDraft}
        subjectOffer={declined && <SubjectOffer store={sectionDraft} subject={declined} />}
      />
    </Section>
  );
}
