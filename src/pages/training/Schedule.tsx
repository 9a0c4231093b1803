import { CalendarDays, CalendarRange, Sun } from 'lucide';
import type { ReactNode } from 'react';
import { earlierFirst, hasEnded } from '#schema/constants.ts';
import type { IconShape } from '#schema/page-data.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { look } from '#ui/Cards.css.ts';
import { Grid } from '#ui/Cards.tsx';
import { classes } from '#ui/classes.ts';
import { IconTile } from '#ui/Icon.tsx';
import { Time } from '#ui/Prose.tsx';
import { Section } from '#ui/Section.tsx';
import { Tag } from '#ui/Tag.tsx';
import { eyebrow, muted, plainList, small, tightStack } from '#ui/theme/utilities.css.ts';
import { useNow } from '#ui/useNow.ts';
import type { PropsOf } from '../declaration.ts';
import type page from './course.page.ts';
import { AskAboutNextCohort, Range } from './Enrolment.tsx';
import * as styles from './Schedule.css.ts';

type Props = Pick<
  PropsOf<typeof page>,
  'name' | 'duration' | 'cohorts' | 'schedule' | 'builtAt'
> & { dates?: TextKey };

type Lessons = Props['schedule']['morning'];

function Slot({ name, lessons }: { name: TextKey; lessons: Lessons }): ReactNode {
  return (
    <div className={styles.entry}>
      <Text as="dt" id={name} className={styles.slot} />
      {lessons.length === 0 && <Text as="dd" id="pages:schedule.none" className={muted} />}
      {lessons.map(({ from, to, subject }, position) => (
        <dd key={position} className={styles.lesson}>
          <Range id="pages:schedule.time" of={{ from, to }} />{' '}
          {subject && <Text id={subject.name} className={small} />}
        </dd>
      ))}
    </div>
  );
}

type DayProps = {
  title: TextKey;
  icon: IconShape;
  morning: Lessons;
  afternoon: Lessons;
  evening?: Lessons;
};

function DayCard({ title, icon, morning, afternoon, evening = [] }: DayProps): ReactNode {
  return (
    <li className={look.boxed}>
      <IconTile shape={icon} />
      <Text as="h3" id={title} />
      <div>
        <dl>
          <Slot name="pages:schedule.morning" lessons={morning} />
          <Slot name="pages:schedule.afternoon" lessons={afternoon} />
          {evening.length > 0 && <Slot name="pages:schedule.eveningClass" lessons={evening} />}
        </dl>
        {evening.length === 0 && (
          <Text as="p" id="pages:schedule.evening" className={classes(styles.entry, muted)} />
        )}
      </div>
    </li>
  );
}

/** In the order that they are listed: what can be joined comes first. */
const stages = ['coming', 'started', 'ended'] as const;

function Dates({ name, cohorts, dates, builtAt }: Props): ReactNode {
  const now = useNow(builtAt);
  if (dates) return <Text as="p" id={dates} />;
  const stageOf = ({ from, to }: Props['cohorts'][number]): (typeof stages)[number] => {
    if (hasEnded(to.iso, now)) return 'ended';
    return hasEnded(from.iso, now) ? 'started' : 'coming';
  };
  const byDate = [...cohorts].sort((one, other) => earlierFirst(one.from, other.from));
  const listed = stages.flatMap((stage) =>
    byDate.filter((cohort) => stageOf(cohort) === stage).map((cohort) => ({ ...cohort, stage })),
  );
  return (
    <>
      {listed[0]?.stage !== 'coming' && <AskAboutNextCohort topic={name} />}
      {listed.length === 0 ? (
        <Text as="p" id="pages:enrolment.noDate" className={small} />
      ) : (
        <ul className={plainList}>
          {listed.map(({ stage, ...cohort }, position) => (
            <li key={cohort.from.iso + cohort.to.iso} className={styles.cohort[stage]}>
              {stage === 'coming' && position === 0 && (
                <Text id="pages:enrolment.next" className={eyebrow} />
              )}{' '}
              <Range id="pages:enrolment.range" of={cohort} />{' '}
              {stage === 'started' && <Tag id="pages:enrolment.started" />}
              {stage === 'ended' && <Text id="pages:enrolment.ended" />}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function Schedule(props: Props): ReactNode {
  const { duration, schedule } = props;
  return (
    <Section title="pages:schedule.title" intro="pages:schedule.intro" tone="tint">
      <Grid columns="threeFromMedium">
        <li className={look.boxed}>
          <IconTile shape={CalendarRange} />
          <Text as="h3" id="pages:schedule.dates" />
          <div className={tightStack}>
            <div className={styles.duration}>
              <Time value={duration} />
            </div>
            <Dates {...props} />
          </div>
        </li>
        <DayCard
          title="pages:schedule.weekdays"
          icon={CalendarDays}
          morning={schedule.morning}
          afternoon={schedule.afternoon}
          evening={schedule.evening}
        />
        <DayCard
          title="pages:schedule.saturday"
          icon={Sun}
          morning={schedule.weekendMorning}
          afternoon={schedule.weekendAfternoon}
          evening={schedule.weekendEvening}
        />
      </Grid>
    </Section>
  );
}
