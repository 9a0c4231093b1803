import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { Text } from '#i18n/Text.tsx';
import { CallToAction } from '#sections/CallToAction.tsx';
import { EmptyState } from '#sections/EmptyState.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Grid } from '#ui/Grid.tsx';
import { Hero } from '#ui/Hero.tsx';
import { PictureCard } from '#ui/PictureCard.tsx';
import { Section } from '#ui/Section.tsx';
import { SampleTag } from '#ui/Tag.tsx';
import { minorHeading, muted } from '#ui/theme/utilities.css.ts';

export default function PortfolioPage({ projects }: PageRecords['portfolio']): ReactNode {
  return (
    <>
      <Hero title="pages:portfolio.title" intro="pages:portfolio.intro" />
      <Section>
        {projects.length === 0 ? (
          <EmptyState text="pages:portfolio.none" />
        ) : (
          <Grid>
            {projects.map((project) => (
              <PictureCard
                key={project.title}
                picture={project.picture}
                footer={
                  <ButtonLink to={project.service.path} label={project.service.name} look="text" />
                }
              >
                <Text as="h2" id={project.title} className={minorHeading} />
                <SampleTag of={project} />
                <Text as="p" id={project.summary} className={muted} />
              </PictureCard>
            ))}
          </Grid>
        )}
      </Section>
      <CallToAction />
    </>
  );
}
