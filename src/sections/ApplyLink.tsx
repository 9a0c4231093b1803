import { ExternalLink } from 'lucide';
import type { ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { look } from '#ui/Button.css.ts';
import { Label } from '#ui/Button.tsx';
import { Icon } from '#ui/Icon.tsx';
import { NewTabLink } from '#ui/NewTabLink.tsx';
import { AskLink } from './AskLink.tsx';

type Props = { form: string | undefined; label: TextKey; topic: TextKey };

/** Opens the external application form, or the contact form when the firm has set none. */
export function ApplyLink({ form, label, topic }: Props): ReactNode {
  if (!form) {
    return (
      <AskLink
        topic={topic}
        label={label}
        subjectLine="common:actions.applySubject"
        look="primary"
      />
    );
  }
  return (
    <NewTabLink href={form} className={look.primary}>
      <Label label={label} subject={topic} />
      <Icon shape={ExternalLink} directional />
    </NewTabLink>
  );
}
