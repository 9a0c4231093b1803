import type { ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import type { CohortView } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { AskLink } from '#sections/AskLink.tsx';
import { Time } from '#ui/Time.tsx';

export function CohortDates({ cohort: { from, to } }: { cohort: CohortView }): ReactNode {
  return (
    <Text
      id="pages:enrolment.range"
      values={{ from: <Time moment={from} />, to: <Time moment={to} /> }}
    />
  );
}

export function AskAboutNextCohort({ course }: { course: TextKey }): ReactNode {
  return (
    <AskLink
      topic={course}
      label="pages:enrolment.askNext"
      subjectLine="pages:enrolment.nextSubject"
      look="text"
    />
  );
}
