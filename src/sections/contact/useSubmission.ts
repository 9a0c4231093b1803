import { useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { useSite } from '../site.ts';
import { edited } from './draft.ts';
import type { DraftStore } from './draft-store.ts';
import { findFaults, type Fault } from './faults.ts';
import { readMessage } from './message.ts';
import { loadThanks, type ThanksModule } from './on-demand.ts';
import { sendDraft } from './send-draft.ts';

export type Submission = {
  faults: Fault[];
  /** From Submit until its outcome can be shown. */
  busy: boolean;
  /** Set while the thank-you dialog is open. */
  thanks?: ThanksModule;
  /** How many times that dialog has opened. */
  timesThanked: number;
  /** The box that tells of faults or of the outcome, and takes focus when it does. */
  reportRef: RefObject<HTMLDivElement | null>;
  edit: (form: HTMLFormElement) => void;
  submit: (form: HTMLFormElement) => Promise<void>;
  closeThanks: () => void;
};

export function useSubmission(store: DraftStore): Submission {
  const site = useSite();
  const reportRef = useRef<HTMLDivElement>(null);
  const [faults, setFaults] = useState<Fault[]>([]);
  const [busy, setBusy] = useState(false);
  const [thanks, setThanks] = useState<ThanksModule>();
  const [timesThanked, setTimesThanked] = useState(0);

  const edit = (form: HTMLFormElement): void => {
    store.set(edited(store.get(), readMessage(form)));
    if (faults.length === 0) return;
    // A mended fault goes at once. A new one waits for Submit, so that nobody is scolded mid-word.
    const remaining = findFaults(form);
    setFaults(faults.filter(({ text }) => remaining.some((fault) => fault.text === text)));
  };

  const submit = async (form: HTMLFormElement): Promise<void> => {
    if (busy || store.get().phase === 'sending') return;
    // An extension can fill a field without an event.
    store.set(edited(store.get(), readMessage(form)));
    const found = findFaults(form);
    flushSync(() => setFaults(found));
    if (found.length > 0) return reportRef.current?.focus();

    setBusy(true);
    const loading = loadThanks();
    await sendDraft(store, site);
    const dialog = store.get().phase === 'sent' && (await loading);
    if (!form.isConnected) return;

    // Someone who has moved on to another part of the page hears the alert, and stays there.
    const isWaiting =
      form.contains(document.activeElement) || document.activeElement === document.body;
    flushSync(() => {
      setBusy(false);
      if (!dialog) return;
      setThanks(dialog);
      setTimesThanked(timesThanked + 1);
      store.set({ ...store.get(), phase: undefined });
    });
    if (isWaiting && !dialog) reportRef.current?.focus();
  };

  const closeThanks = (): void => setThanks(undefined);
  return { faults, busy, thanks, timesThanked, reportRef, edit, submit, closeThanks };
}
