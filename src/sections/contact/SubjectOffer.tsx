import type { ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { look } from '#ui/Button.css.ts';
import { withSubject } from './draft.ts';
import type { DraftStore } from './draft-store.ts';
import { controlOf } from './message.ts';

type Props = { store: DraftStore; subject: string };

/** A link's subject, for the visitor to take in place of the one that they wrote. */
export function SubjectOffer({ store, subject }: Props): ReactNode {
  return (
    <button
      type="button"
      className={look.text}
      onClick={({ currentTarget: { form } }) => {
        if (form) controlOf(form, 'subject')?.focus();
        store.set(withSubject(store.get(), subject));
      }}
    >
      <Text id="contact:form.useSubject" values={{ subject: <bdi>{subject}</bdi> }} />
    </button>
  );
}
