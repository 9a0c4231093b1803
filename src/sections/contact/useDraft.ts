import { useLayoutEffect, useSyncExternalStore, type RefObject } from 'react';
import { blankDraft, merged, type Draft } from './draft.ts';
import type { DraftStore } from './draft-store.ts';
import { takeEarlyTyping } from './early-typing.ts';
import { controlOf, messageFrom, showMessage } from './message.ts';

/**
 * Keeps a form's fields in step with its draft. React does not control them, because it would
 * wipe what was typed or autofilled before it started.
 */
export function useDraft(store: DraftStore, formRef: RefObject<HTMLFormElement | null>): Draft {
  useLayoutEffect(() => {
    const form = formRef.current;
    if (!form) return undefined;
    const unsubscribe = store.subscribe(() => showMessage(form, store.get().values));
    const typed = messageFrom((field) => {
      const earlier = takeEarlyTyping(store.key, field);
      return controlOf(form, field)?.value || earlier;
    });
    delete form.dataset.draft;
    store.set(merged(store.get(), typed));
    return () => {
      unsubscribe();
      // The thanks have been seen, and need not greet the visitor on the next page.
      if (store.get().phase === 'sent') store.set({ ...store.get(), phase: undefined });
    };
  }, [store, formRef]);

  return useSyncExternalStore(store.subscribe, store.get, () => blankDraft);
}
