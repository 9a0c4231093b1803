import { contactFields, messageByteLimit, type ContactField } from '#schema/email-provider.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { controlOf, readMessage } from './message.ts';

export type Fault = { field: ContactField; text: TextKey };

/** A line break is sent as two bytes. */
const bytesOf = (text: string): number => new Blob([text.replaceAll('\n', '\r\n')]).size;

/** What stops the form from being sent, in the order of its fields. */
export function findFaults(form: HTMLFormElement): Fault[] {
  const message = readMessage(form);
  const tooLong = bytesOf(Object.values(message).join('')) > messageByteLimit;
  const longest = contactFields.reduce((a, b) => (message[a].length > message[b].length ? a : b));

  return contactFields.flatMap((field): Fault[] => {
    if (!message[field].trim()) return [{ field, text: `contact:fields.${field}.missing` }];
    if (tooLong && field === longest) return [{ field, text: 'contact:errors.tooLong' }];
    return controlOf(form, field)?.validity.typeMismatch
      ? [{ field, text: 'contact:errors.email' }]
      : [];
  });
}
