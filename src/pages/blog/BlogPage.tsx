import type { ReactNode } from 'react';
import { textLimits } from '#schema/constants.ts';
import type { PageRecords } from '#schema/page-records.ts';
import { Text } from '#i18n/Text.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Excerpt } from '#ui/Prose.tsx';
import { Section } from '#ui/Section.tsx';
import { Split } from '#ui/Split.tsx';
import { lead, majorHeading } from '#ui/theme/utilities.css.ts';
import { Byline } from './Byline.tsx';
import { RecentArticles } from './RecentArticles.tsx';

export default function BlogPage({ featured, recent, categories }: PageRecords['blog']): ReactNode {
  return (
    <>
      <Hero title="pages:blog.title" intro="pages:blog.intro" />
      {featured && (
        <Section title="pages:blog.featured">
          <Split picture={featured.picture} pictureFirst>
            <Text as="h3" id={featured.name} className={majorHeading} />
            <Byline article={featured} />
            <Excerpt id={featured.summary} limit={textLimits.featuredIntro} className={lead} />
            <ButtonLink to={featured.path} label="pages:blog.readMore" subject={featured.name} />
          </Split>
        </Section>
      )}
      <RecentArticles recent={recent} categories={categories} />
    </>
  );
}
