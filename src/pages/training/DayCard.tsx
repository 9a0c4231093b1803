import type { ReactNode } from 'react';
import type { IconShape } from '#schema/picture.ts';
import type { TextKey } from '#schema/text-keys.ts';
import type { LessonView } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { look } from '#ui/Cards.css.ts';
import { classes } from '#ui/classes.ts';
import { IconTile } from '#ui/Icon.tsx';
import { muted, small } from '#ui/theme/utilities.css.ts';
import { Time } from '#ui/Time.tsx';
import * as styles from './Schedule.css.ts';

function Slot({ name, lessons }: { name: TextKey; lessons: LessonView[] }): ReactNode {
  return (
    <div className={styles.entry}>
      <Text as="dt" id={name} className={styles.slot} />
      {lessons.length === 0 && <Text as="dd" id="pages:schedule.none" className={muted} />}
      {lessons.map(({ from, to, subject }, position) => (
        <dd key={position} className={styles.lesson}>
          <Text
            id="pages:schedule.time"
            values={{ from: <Time moment={from} />, to: <Time moment={to} /> }}
          />{' '}
          {subject && <Text id={subject} className={small} />}
        </dd>
      ))}
    </div>
  );
}

type Props = { title: TextKey; icon: IconShape; morning: LessonView[]; afternoon: LessonView[] };

export function DayCard({ title, icon, morning, afternoon }: Props): ReactNode {
  return (
    <li className={look.boxed}>
      <IconTile shape={icon} />
      <Text as="h3" id={title} />
      <div>
        <dl>
          <Slot name="pages:schedule.morning" lessons={morning} />
          <Slot name="pages:schedule.afternoon" lessons={afternoon} />
        </dl>
        <Text as="p" id="pages:schedule.evening" className={classes(styles.entry, muted)} />
      </div>
    </li>
  );
}
