import { useId, useRef, type ReactNode } from 'react';
import type { ContactField } from '#schema/email-provider.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { Notice } from '#ui/Notice.tsx';
import { small, withoutScripts } from '#ui/theme/utilities.css.ts';
import * as styles from './ContactForm.css.ts';
import { restored } from './draft.ts';
import type { DraftStore } from './draft-store.ts';
import { FaultSummary } from './FaultSummary.tsx';
import { Fields } from './Fields.tsx';
import { controlOf } from './message.ts';
import { loadAhead } from './on-demand.ts';
import { Outcome } from './Outcome.tsx';
import { Progress } from './Progress.tsx';
import { SubmitRow } from './SubmitRow.tsx';
import { useDraft } from './useDraft.ts';
import { useSubmission } from './useSubmission.ts';

type Props = {
  name: TextKey;
  store: DraftStore;
  /** Stands under the subject. */
  subjectOffer?: ReactNode;
};

export function ContactForm({ name, store, subjectOffer }: Props): ReactNode {
  const id = useId();
  const formRef = useRef<HTMLFormElement>(null);
  const submitRef = useRef<HTMLButtonElement>(null);
  const draft = useDraft(store, formRef);
  const { faults, busy, thanks, timesThanked, reportRef, edit, submit, closeThanks } =
    useSubmission(store);
  const sending = busy || draft.phase === 'sending';

  const focusField = (field: ContactField): void => {
    if (formRef.current) controlOf(formRef.current, field)?.focus();
  };

  const restore = (): void => {
    store.set(restored(draft));
    if (formRef.current) edit(formRef.current);
    focusField('to_name');
  };

  return (
    <>
      <form
        ref={formRef}
        // Should a browser ever submit it unaided, no personal data lands in an address.
        method="post"
        noValidate
        aria-labelledby={id}
        data-widget="contact-form"
        data-draft={store.key}
        className={styles.form}
        onInput={({ currentTarget }) => edit(currentTarget)}
        onSubmit={(event) => {
          event.preventDefault();
          void submit(event.currentTarget);
        }}
      >
        <div>
          <Text as="h3" id={name} htmlId={id} />
          <Text as="p" id="contact:form.allRequired" className={small} />
        </div>
        <div className={withoutScripts}>
          <Notice>
            <Text as="p" id="contact:form.noScripts" />
          </Notice>
        </div>
        {faults.length > 0 && (
          <FaultSummary ref={reportRef} formId={id} faults={faults} onChoose={focusField} />
        )}
        {!sending && (
          <Outcome
            ref={faults.length > 0 ? undefined : reportRef}
            draft={draft}
            onRestore={restore}
          />
        )}
        <div className={styles.fields} onFocus={loadAhead}>
          {/* New controls, or Orca misses their return to use behind the dialog, and calls them dead. */}
          <Fields
            key={timesThanked}
            formId={id}
            faults={faults}
            readOnly={sending}
            subjectOffer={!sending && subjectOffer}
          />
          <Progress sending={sending} restored={draft.phase === 'restored'} />
        </div>
        <SubmitRow key={timesThanked} ref={submitRef} sending={sending} />
      </form>
      {thanks && <thanks.ThanksDialog opener={submitRef} onClose={closeThanks} />}
    </>
  );
}
