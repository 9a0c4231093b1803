import type { ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { ApplyLink } from '#sections/ApplyLink.tsx';
import { AskLink } from '#sections/AskLink.tsx';
import { Invitation } from '#sections/CallToAction.tsx';
import { row } from '#ui/theme/utilities.css.ts';

type Props = { form: string | undefined; topic: TextKey };

export function EnrolLinks({ form, topic }: Props): ReactNode {
  return (
    <div className={row}>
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
