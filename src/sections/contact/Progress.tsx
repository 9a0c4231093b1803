import type { ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { visuallyHidden } from '#ui/theme/utilities.css.ts';
import * as styles from './Progress.css.ts';

/** The spinner overlay. Its live region is always there, or a screen reader would miss its news. */
export function Progress({
  sending,
  restored,
}: {
  sending: boolean;
  restored: boolean;
}): ReactNode {
  return (
    <div className={sending ? styles.overlay : visuallyHidden}>
      <output aria-live="polite" className={sending ? styles.spinner : undefined}>
        {sending && <Text id="contact:form.sending" />}
        {restored && <Text id="contact:failure.restored" />}
      </output>
    </div>
  );
}
