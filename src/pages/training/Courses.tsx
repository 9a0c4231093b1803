import type { ReactNode } from 'react';
import { anchors } from '#schema/constants.ts';
import type { CourseSummary } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { EmptyState } from '#sections/EmptyState.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Grid } from '#ui/Grid.tsx';
import { PictureCard } from '#ui/PictureCard.tsx';
import { Section } from '#ui/Section.tsx';
import { muted } from '#ui/theme/utilities.css.ts';

export function Courses({ courses }: { courses: CourseSummary[] }): ReactNode {
  return (
    <Section id={anchors.courses} title="pages:training.courses" tone="tint">
      {courses.length === 0 ? (
        <EmptyState text="pages:training.noCourses" />
      ) : (
        <Grid>
          {courses.map(({ name, summary, picture, path, noButton }) => (
            <PictureCard
              key={name}
              picture={picture}
              footer={
                !noButton && (
                  <ButtonLink
                    to={path}
                    label="common:actions.readMore"
                    subject={name}
                    look="text"
                  />
                )
              }
            >
              <Text as="h3" id={name} />
              <Text as="p" id={summary} className={muted} />
            </PictureCard>
          ))}
        </Grid>
      )}
    </Section>
  );
}
