// Part of the script in the head, so that a visitor can reload a page whose scripts never came.
import { readStored, writeStored } from '#ui/storage.ts';

/** Listens for `input`. A form has `data-draft` only until its own code takes over. */
export function keepEarlyTyping({ target }: Event): void {
  const { form, name, value } = target as HTMLInputElement;
  const draftKey = form?.dataset.draft;
  if (draftKey) writeStored('sessionStorage', `${draftKey}:${name}`, value);
}

export function takeEarlyTyping(draftKey: string, name: string): string | undefined {
  const value = readStored('sessionStorage', `${draftKey}:${name}`);
  writeStored('sessionStorage', `${draftKey}:${name}`, undefined);
  return value;
}
