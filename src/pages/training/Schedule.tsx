import { CalendarDays, CalendarRange, Sun } from 'lucide';
import type { ReactNode } from 'react';
import { hasEnded } from '#schema/cohorts.ts';
import type { ProgrammeView } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { look } from '#ui/Cards.css.ts';
import { Grid } from '#ui/Grid.tsx';
import { IconTile } from '#ui/Icon.tsx';
import { Section } from '#ui/Section.tsx';
import { Tag } from '#ui/Tag.tsx';
import { plainList, tightStack } from '#ui/theme/utilities.css.ts';
import { Time } from '#ui/Time.tsx';
import { AskAboutNextCohort, CohortDates } from './Cohort.tsx';
import { DayCard } from './DayCard.tsx';
import * as styles from './Schedule.css.ts';
import { useNow } from './useNow.ts';

type Props = { programme: ProgrammeView; builtAt: number };

function Dates({ programme: { name, cohorts, dates }, builtAt }: Props): ReactNode {
  const now = useNow(builtAt);
  if (dates) return <Text as="p" id={dates} />;
  return (
    <>
      {cohorts.length === 0 ? (
        <Text as="p" id="pages:enrolment.noDate" />
      ) : (
        <ul className={plainList}>
          {cohorts.map((cohort) => (
            <li key={cohort.from.iso + cohort.to.iso} className={styles.entry}>
              <CohortDates cohort={cohort} />{' '}
              {hasEnded(cohort.to.iso, now) && <Tag id="pages:enrolment.ended" />}
            </li>
          ))}
        </ul>
      )}
      {cohorts.every(({ to }) => hasEnded(to.iso, now)) && <AskAboutNextCohort course={name} />}
    </>
  );
}

export function Schedule(props: Props): ReactNode {
  const { duration, schedule } = props.programme;
  return (
    <Section title="pages:schedule.title" intro="pages:schedule.intro" tone="tint">
      <Grid columns="threeFromMedium">
        <li className={look.boxed}>
          <IconTile shape={CalendarRange} />
          <Text as="h3" id="pages:schedule.dates" />
          <div className={tightStack}>
            <p className={styles.duration}>
              <Time moment={duration} />
            </p>
            <Dates {...props} />
          </div>
        </li>
        <DayCard
          title="pages:schedule.weekdays"
          icon={CalendarDays}
          morning={schedule.morning}
          afternoon={schedule.afternoon}
        />
        <DayCard
          title="pages:schedule.saturday"
          icon={Sun}
          morning={schedule.weekendMorning}
          afternoon={schedule.weekendAfternoon}
        />
      </Grid>
    </Section>
  );
}
