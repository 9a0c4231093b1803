import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { Hero } from '#ui/Hero.tsx';
import { Bullets } from '#ui/Prose.tsx';
import { Section } from '#ui/Section.tsx';

export default function AccountDeletionPage({
  picture,
}: PageRecords['accountDeletion']): ReactNode {
  return (
    <>
      <Hero
        title="pages:accountDeletion.title"
        intro="pages:accountDeletion.intro"
        picture={picture}
      />
      <Section title="pages:accountDeletion.steps" beside>
        <Bullets id="pages:accountDeletion.stepList" numbered />
      </Section>
      <Section title="pages:accountDeletion.data" tone="tint" beside>
        <Bullets id="pages:accountDeletion.dataList" />
      </Section>
    </>
  );
}
