import { useId, useRef, type ReactNode, type Ref } from 'react';
import { Link } from 'react-router-dom';
import type { ContactField } from '#schema/email-provider.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { TaggedText } from '#i18n/TaggedText.tsx';
import { Text } from '#i18n/Text.tsx';
import { Button } from '#ui/Button.tsx';
import { Notice } from '#ui/Notice.tsx';
import { LiveRegion } from '#ui/LiveRegion.tsx';
import { small, visuallyHidden } from '#ui/theme/utilities.css.ts';
import { useHydrated } from '#ui/useHydrated.ts';
import * as styles from './ContactForm.css.ts';
import type { DraftStore } from './draft-store.ts';
import { ErrorSummary } from './ErrorSummary.tsx';
import { Fields } from './Fields.tsx';
import { controlOf } from './message.ts';
import { Outcome } from './Outcome.tsx';
import { loadAhead } from './send.ts';
import { useDraft, useSubmission } from './useContactForm.ts';

/** The spinner overlay. Its live region is always there, or a screen reader would miss its news. */
function Progress({ sending, restored }: { sending: boolean; restored: boolean }): ReactNode {
  return (
    <div className={sending ? styles.overlay : visuallyHidden}>
      <LiveRegion label="contact:form.status" className={sending ? styles.spinner : undefined}>
        {sending && <Text id="contact:form.sending" />}
        {restored && <Text id="contact:failure.restored" />}
      </LiveRegion>
    </div>
  );
}

const tags = { privacy: <Link to="/privacy" /> };

type SubmitProps = { ref: Ref<HTMLButtonElement>; sending: boolean };

function SubmitRow({ ref, sending }: SubmitProps): ReactNode {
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
        <TaggedText id="contact:form.privacy" tags={tags} className={styles.privacy} />
        <Text as="p" id="contact:form.loading" className={styles.loading} />
      </div>
    </div>
  );
}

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
  const pressed = useRef<DOMRect>(undefined);
  const draft = useDraft(store, formRef);
  const { errors, busy, thanks, timesThanked, reportRef, edit, submit, closeThanks } =
    useSubmission(store);
  const sending = busy || draft.sending !== undefined;

  const focusField = (field: ContactField): void => {
    if (formRef.current) controlOf(formRef.current, field)?.focus();
  };

  // Each of these takes its own button away.
  const choose = (type: 'restored' | 'discarded', index: number): void => {
    store.dispatch({ type, index });
    if (formRef.current) edit(formRef.current);
    focusField('to_name');
  };

  return (
    <>
      <form
        ref={formRef}
        // Should a browser ever submit it unaided, no personal data lands in a URL.
        method="post"
        noValidate
        aria-labelledby={id}
        data-widget="contact-form"
        data-draft={store.key}
        className={styles.form}
        onInput={({ currentTarget }) => edit(currentTarget)}
        onSubmit={(event) => {
          event.preventDefault();
          pressed.current = submitRef.current?.getBoundingClientRect();
          void submit(event.currentTarget);
        }}
      >
        <div>
          <Text as="h3" id={name} htmlId={id} />
          <Text as="p" id="contact:form.allRequired" className={small} />
        </div>
        <div className={styles.noScripts}>
          <Notice>
            <Text as="p" id="contact:form.noScripts" />
          </Notice>
        </div>
        {errors.length > 0 && (
          <ErrorSummary ref={reportRef} formId={id} errors={errors} onChoose={focusField} />
        )}
        {!sending && (
          <Outcome
            ref={errors.length > 0 ? undefined : reportRef}
            draft={draft}
            onChoose={choose}
          />
        )}
        <div className={styles.fields} onFocus={loadAhead}>
          {/* New controls, or Orca misses their return to use behind the dialog, and calls them dead. */}
          <Fields
            key={timesThanked}
            formId={id}
            errors={errors}
            readOnly={sending}
            subjectOffer={!sending && subjectOffer}
          />
          <Progress sending={sending} restored={draft.news === 'restored'} />
        </div>
        <SubmitRow key={timesThanked} ref={submitRef} sending={sending} />
      </form>
      {thanks && <thanks.ThanksDialog opener={submitRef} pressed={pressed} onClose={closeThanks} />}
    </>
  );
}
