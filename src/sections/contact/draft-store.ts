import { readStored } from '#ui/storage.ts';
import { blankDraft, type Draft } from './draft.ts';
import { readDraft, writeDraft } from './stored-draft.ts';

export type DraftStore = {
  key: string;
  get: () => Draft;
  set: (draft: Draft) => void;
  subscribe: (listener: () => void) => () => void;
};

/** Lives outside React, so that a send carries on when the visitor goes to another page. */
function createDraftStore(key: string): DraftStore {
  const listeners = new Set<() => void>();
  let draft: Draft | undefined;
  let lastSeen: string | undefined;

  const set = (next: Draft): void => {
    draft = next;
    writeDraft(key, next);
    for (const listener of listeners) listener();
  };

  // Back can wake this page as it was, after a page in another language changed or sent the draft.
  const catchUp = ({ persisted }: PageTransitionEvent): void => {
    if (persisted && readStored('sessionStorage', key) !== lastSeen)
      set(readDraft(key) ?? blankDraft);
  };

  return {
    key,
    get() {
      if (draft) return draft;
      addEventListener('pagehide', () => (lastSeen = readStored('sessionStorage', key)));
      addEventListener('pageshow', catchUp);
      return (draft = readDraft(key) ?? blankDraft);
    },
    set,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export const sectionDraft = createDraftStore('afara:draft');
export const disclosureDraft = createDraftStore('afara:quick-draft');
