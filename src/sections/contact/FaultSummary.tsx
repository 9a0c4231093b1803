import type { ReactNode, Ref } from 'react';
import type { ContactField } from '#schema/email-provider.ts';
import { Text } from '#i18n/Text.tsx';
import type { Fault } from './faults.ts';
import * as styles from './Report.css.ts';

type Props = {
  ref: Ref<HTMLDivElement>;
  formId: string;
  faults: Fault[];
  onChoose: (field: ContactField) => void;
};

export function FaultSummary({ ref, formId, faults, onChoose }: Props): ReactNode {
  const titleId = `${formId}faults`;
  const listId = `${formId}fault-list`;
  return (
    <section
      ref={ref}
      aria-labelledby={`${titleId} ${formId}`}
      aria-describedby={listId}
      tabIndex={-1}
      className={styles.trouble}
    >
      <Text as="h4" id="contact:errors.title" htmlId={titleId} />
      <ul id={listId} className={styles.faults}>
        {faults.map(({ field, text }) => (
          <li key={field}>
            <a
              href={`#${formId}${field}`}
              className={styles.faultLink}
              onClick={(event) => {
                event.preventDefault();
                onChoose(field);
              }}
            >
              <Text id={text} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
