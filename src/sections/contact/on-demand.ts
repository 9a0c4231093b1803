import { ifItComes } from '#ui/ifItComes.ts';
import { savesData } from '#ui/saveData.ts';

type EmailClient = Pick<typeof import('@emailjs/browser'), 'init' | 'sendForm'>;
export type ThanksModule = typeof import('./ThanksDialog.tsx');

export function loadEmailClient(): Promise<EmailClient | undefined> {
  return ifItComes(import('@emailjs/browser').then(({ init, sendForm }) => ({ init, sendForm })));
}

export function loadThanks(): Promise<ThanksModule | undefined> {
  return ifItComes(import('./ThanksDialog.tsx'));
}

/** A browser remembers an import that failed, so none is tried ahead of need while offline. */
export function loadAhead(): void {
  if (savesData() || !navigator.onLine) return;
  void loadEmailClient();
  void loadThanks();
}
