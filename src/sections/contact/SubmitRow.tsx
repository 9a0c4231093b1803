import type { ReactNode, Ref } from 'react';
import { Link } from '#i18n/Link.tsx';
import { Text } from '#i18n/Text.tsx';
import { Button } from '#ui/Button.tsx';
import { useHydrated } from '#ui/useHydrated.ts';
import * as styles from './SubmitRow.css.ts';

const tags = { privacy: (words: ReactNode) => <Link to="/privacy">{words}</Link> };

type Props = { ref: Ref<HTMLButtonElement>; sending: boolean };

export function SubmitRow({ ref, sending }: Props): ReactNode {
  const hydrated = useHydrated();
  return (
    <div className={styles.submitRow}>
      <Button
        ref={ref}
        type="submit"
        label="contact:form.submit"
        className={styles.submit}
        disabled={!hydrated}
        // A button that becomes `disabled` drops the focus.
        aria-disabled={sending || undefined}
      />
      <div className={styles.notes}>
        <Text as="p" id="contact:form.privacy" tags={tags} className={styles.privacy} />
        <Text as="p" id="contact:form.loading" className={styles.loading} />
      </div>
    </div>
  );
}
