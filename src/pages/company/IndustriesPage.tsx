import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { CallToAction } from '#sections/CallToAction.tsx';
import { Cards } from '#ui/Cards.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Section } from '#ui/Section.tsx';

export default function IndustriesPage({
  picture,
  industries,
}: PageRecords['industries']): ReactNode {
  return (
    <>
      <Hero title="pages:industries.title" intro="pages:industries.intro" picture={picture} />
      <Section title="pages:industries.list">
        <Cards cards={industries} columns="threeFromMedium" />
      </Section>
      <CallToAction />
    </>
  );
}
