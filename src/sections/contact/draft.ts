import { contactFields, type ContactMessage } from '#schema/email-provider.ts';
import { blankMessage, messageFrom } from './message.ts';

export type Phase = 'sending' | 'interrupted' | 'failed' | 'timedOut' | 'restored' | 'sent';

export type Draft = {
  /** What the fields show. */
  values: ContactMessage;
  /** What "Restore my message" brings back. */
  kept?: ContactMessage;
  /** The subject that a link filled in, which another link may therefore replace. */
  prefilled?: string;
  phase?: Phase;
};

export const blankDraft: Draft = { values: blankMessage };

/** Whether the fields hold anything that the visitor wrote. */
export function isWritten({ values, prefilled }: Draft): boolean {
  return contactFields.some((field) => values[field].trim() && values[field] !== prefilled);
}

export function edited(draft: Draft, values: ContactMessage): Draft {
  return { ...draft, values, phase: draft.phase === 'sent' ? undefined : draft.phase };
}

/** Joins a stored draft with what was typed before the scripts came. Neither is lost. */
export function merged(draft: Draft, typed: ContactMessage): Draft {
  const values = messageFrom((field) => typed[field] || draft.values[field]);
  const overwrites = contactFields.some((field) => !values[field].includes(draft.values[field]));
  return { ...draft, values, ...(overwrites && isWritten(draft) && { kept: draft.values }) };
}

/** Puts the kept message back, and keeps in its place whatever has been written since. */
export function restored(draft: Draft): Draft {
  const { values, kept = values } = draft;
  return { ...draft, values: kept, kept: isWritten(draft) ? values : undefined, phase: 'restored' };
}

export function withSubject(draft: Draft, subject: string): Draft {
  return { ...draft, values: { ...draft.values, subject }, prefilled: subject };
}

/** Takes a link's subject, unless that would replace the visitor's own. */
export function prefilledWith(draft: Draft, subject: string): Draft {
  const { values, prefilled, phase } = draft;
  const isFree = !values.subject.trim() || values.subject === prefilled;
  return isFree && phase !== 'sending' ? withSubject(draft, subject) : draft;
}
