import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { Text } from '#i18n/Text.tsx';
import { LinkTiles } from '#sections/LinkTiles.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Notice } from '#ui/Notice.tsx';
import { Section } from '#ui/Section.tsx';

export default function UnknownServicePage({ services }: PageRecords['unknownService']): ReactNode {
  return (
    <>
      <Hero title="pages:unknownService.title">
        <Notice>
          <Text as="p" id="pages:unknownService.notice" />
        </Notice>
      </Hero>
      <Section title="common:nav.allServices">
        <LinkTiles links={services} />
      </Section>
    </>
  );
}
