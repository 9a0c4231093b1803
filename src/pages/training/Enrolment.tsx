import type { ReactNode } from 'react';
import { earlierFirst, hasEnded } from '#schema/constants.ts';
import type { FormattedTime } from '#schema/page-data.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { ApplyLink, AskLink } from '#sections/contact-links.tsx';
import { Invitation } from '#sections/Invitation.tsx';
import { Time } from '#ui/Prose.tsx';
import { buttons } from '#ui/theme/utilities.css.ts';

/** The first start that is still to come. A cohort can be joined until its first day is over. */
export function nextStart(starts: FormattedTime[], now: number): FormattedTime | undefined {
  return [...starts].sort(earlierFirst).find(({ iso }) => !hasEnded(iso, now));
}

type Span = { from: FormattedTime; to: FormattedTime };

/** Two dates or two times, in a text that has a place for each. */
export function Range({ id, of: { from, to } }: { id: TextKey; of: Span }): ReactNode {
  return <Text id={id} values={{ from: <Time value={from} />, to: <Time value={to} /> }} />;
}

type AskProps = { topic: TextKey; label?: TextKey };

export function AskAboutNextCohort({
  topic,
  label = 'pages:enrolment.askNext',
}: AskProps): ReactNode {
  return (
    <AskLink topic={topic} label={label} subjectLine="pages:enrolment.nextSubject" look="text" />
  );
}

type NextStartProps = { name: TextKey; dates?: TextKey; next: FormattedTime | undefined };

/** A course's own words on its dates, else its next start, else a way to ask. */
export function NextStart({ name, dates, next }: NextStartProps): ReactNode {
  if (dates) return <Text id={dates} />;
  if (next) return <Time value={next} />;
  return <AskAboutNextCohort topic={name} label="pages:enrolment.askDates" />;
}

export function AskAboutFees({ topic, label = 'pages:enrolment.askFees' }: AskProps): ReactNode {
  return (
    <AskLink topic={topic} label={label} subjectLine="pages:enrolment.feesSubject" look="text" />
  );
}

type Props = { form: string | undefined; topic: TextKey };

export function EnrolLinks({ form, topic }: Props): ReactNode {
  return (
    <div className={buttons}>
      <ApplyLink form={form} topic={topic} label="pages:enrolment.apply" />
      <AskLink topic={topic} />
    </div>
  );
}

export function EnrolInvitation(props: Props): ReactNode {
  return (
    <Invitation title="pages:enrolment.title" body="pages:enrolment.body">
      <EnrolLinks {...props} />
    </Invitation>
  );
}
