import type { ContactMessage } from '#schema/email-provider.ts';
import { readStored, writeStored } from '#ui/storage.ts';
import type { Draft, Phase } from './draft.ts';
import { messageFrom } from './message.ts';

/** What a later page makes of each phase. It can never learn how a send under way ended. */
const laterPhases = new Map<unknown, Phase>([
  ['sending', 'interrupted'],
  ['interrupted', 'interrupted'],
  ['failed', 'failed'],
  ['timedOut', 'timedOut'],
]);

function property(owner: unknown, name: string): unknown {
  return Reflect.get(Object(owner), name);
}

const messageIn = (stored: unknown): ContactMessage =>
  messageFrom((field) => property(stored, field));

/** Trusts nothing of its shape: an older version of the site may have written it. */
export function readDraft(key: string): Draft | undefined {
  try {
    const stored: unknown = JSON.parse(readStored('sessionStorage', key) ?? '');
    const kept = property(stored, 'kept');
    const prefilled = property(stored, 'prefilled');
    return {
      values: messageIn(property(stored, 'values')),
      kept: kept ? messageIn(kept) : undefined,
      prefilled: typeof prefilled === 'string' ? prefilled : undefined,
      phase: laterPhases.get(property(stored, 'phase')),
    };
  } catch {
    return undefined;
  }
}

export function writeDraft(key: string, draft: Draft): void {
  const holdsText = draft.kept ?? Object.values(draft.values).some(Boolean);
  writeStored('sessionStorage', key, holdsText ? JSON.stringify(draft) : undefined);
}
