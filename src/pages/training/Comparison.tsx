import type { ReactNode } from 'react';
import { hasEnded } from '#schema/cohorts.ts';
import type { CourseSummary } from '#schema/views.ts';
import { Link } from '#i18n/Link.tsx';
import { Text } from '#i18n/Text.tsx';
import { look } from '#ui/Button.css.ts';
import { ScrollPanel } from '#ui/ScrollPanel.tsx';
import { Section } from '#ui/Section.tsx';
import { Time } from '#ui/Time.tsx';
import { AskAboutNextCohort, CohortDates } from './Cohort.tsx';
import * as styles from './Comparison.css.ts';
import { useNow } from './useNow.ts';

const columns = ['course', 'duration', 'days', 'next'] as const;

function NextCohort({ course, now }: { course: CourseSummary; now: number }): ReactNode {
  if (course.dates) return <Text id={course.dates} />;
  // A cohort that has begun can no longer be joined.
  const next = course.cohorts.find(({ from }) => !hasEnded(from.iso, now));
  return next ? <CohortDates cohort={next} /> : <AskAboutNextCohort course={course.name} />;
}

export function Comparison({
  courses,
  builtAt,
}: {
  courses: CourseSummary[];
  builtAt: number;
}): ReactNode {
  const now = useNow(builtAt);
  if (courses.length === 0) return null;
  return (
    <Section title="pages:training.compare.title">
      <ScrollPanel label="pages:training.compare.title" axis="inline">
        <table className={styles.table}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  <Text id={`pages:training.compare.${column}`} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {courses.map((course) => (
              <tr key={course.name}>
                <th scope="row">
                  <Link to={course.path} className={look.text}>
                    <Text id={course.name} />
                  </Link>
                </th>
                <td>
                  <Time moment={course.duration} />
                </td>
                <td>
                  <Text id={course.days} />
                </td>
                <td>
                  <NextCohort course={course} now={now} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollPanel>
    </Section>
  );
}
