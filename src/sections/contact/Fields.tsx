import { CircleAlert } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import { contactFields, type ContactField } from '#schema/email-provider.ts';
import { Text } from '#i18n/Text.tsx';
import { useText } from '#i18n/useText.ts';
import { Icon } from '#ui/Icon.tsx';
import type { Fault } from './faults.ts';
import * as styles from './Fields.css.ts';

type Traits = Pick<ComponentProps<'input'>, 'type' | 'autoComplete' | 'spellCheck' | 'dir'>;

const traits: Record<ContactField, Traits> = {
  to_name: { type: 'text', autoComplete: 'name', spellCheck: false },
  subject: { type: 'text' },
  to_email: { type: 'email', autoComplete: 'email', spellCheck: false, dir: 'ltr' },
  phone: { type: 'tel', autoComplete: 'tel', dir: 'ltr' },
  message: {},
};

type Props = {
  formId: string;
  faults: Fault[];
  /** Unlike `disabled`, this leaves the focus where it is. */
  readOnly: boolean;
  subjectOffer: ReactNode;
};

export function Fields({ formId, faults, readOnly, subjectOffer }: Props): ReactNode {
  const { read } = useText();
  return contactFields.map((field) => {
    const id = formId + field;
    const fault = faults.find((each) => each.field === field);
    const placeholder = read(`contact:fields.${field}.placeholder`);
    const Control = field === 'message' ? 'textarea' : 'input';
    return (
      <div key={field} className={field === 'message' ? styles.wideField : styles.field}>
        <label htmlFor={id} className={styles.label}>
          <Text id={`contact:fields.${field}.label`} />
        </label>
        <Control
          id={id}
          name={field}
          required
          readOnly={readOnly}
          placeholder={placeholder.text}
          // Said outright, or a screen reader calls every empty field invalid from the start.
          aria-invalid={fault !== undefined}
          aria-describedby={fault && `${id}-fault`}
          className={styles.control}
          {...placeholder.mark}
          {...traits[field]}
        />
        {fault && (
          <p id={`${id}-fault`} className={styles.fault}>
            <Icon shape={CircleAlert} className={styles.faultIcon} />
            <Text id={fault.text} />
          </p>
        )}
        {field === 'subject' && subjectOffer}
      </div>
    );
  });
}
