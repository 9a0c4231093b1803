import { deliver, type Destination } from './deliver.ts';
import type { DraftStore } from './draft-store.ts';
import { blankMessage } from './message.ts';

const sendTimeoutMs = 30_000;
const unloadingMs = 3000;

/** Sends what the fields hold, and resolves once the draft tells how that ended. */
export async function sendDraft(store: DraftStore, destination: Destination): Promise<void> {
  const message = store.get().values;
  store.set({ ...store.get(), phase: 'sending' });

  // A browser drops the request as the page unloads, though the message may have arrived. That is
  // no failure to record, unless the page lives on, as it does after a press on a `mailto:` link.
  let isUnloading = false;
  const noteUnloading = (): void => {
    isUnloading = true;
  };
  addEventListener('beforeunload', noteUnloading);

  const delivery = deliver(message, destination);
  const phase = await new Promise<'sent' | 'failed' | 'timedOut'>((resolve) => {
    void delivery.then((taken) => {
      if (!taken && isUnloading) setTimeout(resolve, unloadingMs, 'failed');
      else resolve(taken ? 'sent' : 'failed');
    });
    setTimeout(resolve, sendTimeoutMs, 'timedOut');
  });
  removeEventListener('beforeunload', noteUnloading);
  store.set({ values: blankMessage, kept: phase === 'sent' ? undefined : message, phase });

  // An answer that comes after all spares the visitor from sending the message twice.
  void delivery.then((taken) => {
    const draft = store.get();
    if (!taken || draft.kept !== message || draft.phase !== 'timedOut') return;
    store.set({ ...draft, kept: undefined, phase: 'sent' });
  });
}
