import { icons } from 'lucide';
import { z } from 'zod';
import type { OptionalField, RecordKind } from '../record-texts.ts';
import { pluralSuffix } from '../text-keys.ts';

export const key = z
  .string()
  .regex(/^[A-Za-z0-9][\w-]*$/, {
    error:
      'A key becomes part of an address and of text keys, where dots, colons and spaces have a meaning. Use only A to Z, digits, "-" and "_".',
  })
  .refine((value) => !pluralSuffix.test(value), {
    error:
      'Translation tools read a key that ends in _zero, _one, _two, _few, _many or _other as a plural. Use "-" in place of the last "_".',
  })
  .describe('Names this record in addresses and in the English text files.');

export const aliases = z.array(key).default([]).describe('Other addresses of the same page.');

export const icon = z
  .string()
  .refine((name) => Object.hasOwn(icons, name), {
    error: 'No icon has this name. Pick one at lucide.dev/icons and write it as in "ShieldCheck".',
  })
  .describe('The name of a Lucide icon, written as in "ShieldCheck".');

export const mediaFile = z.string().min(1).describe('The name of a file in src/content/media.');

export const isoDate = z.iso.date({ error: 'Write a real date as year-month-day: "2025-03-31".' });

export const webAddress = z.url({
  protocol: /^https?$/,
  error: 'Write a whole web address, starting with "https://".',
});

export const sitePath = z
  .string()
  .regex(/^\/(?!\/)/, { error: 'Write an address on this site, such as "/services/mobile".' });

export const sample = z
  .boolean()
  .default(false)
  .describe('A made-up record: it shows a "Sample" tag, and a release leaves it out.');

/** The fields of a record that has a picture: an illustration drawn from its icon, or a photo. */
export const pictured = {
  icon: icon.default('Sparkles'),
  photo: mediaFile.optional().describe('A photo in src/content/media, in place of the drawing.'),
  decorative: z.boolean().default(false).describe('True when the photo needs no alt text.'),
};

export type Pictured = z.output<z.ZodObject<typeof pictured>> & { key: string };

export function altNeeded(record: Pictured): 'alt'[] {
  return record.photo && !record.decorative ? ['alt'] : [];
}

export function uniqueList<Item extends z.ZodType<string | { key: string }>>(
  item: Item,
): z.ZodArray<Item> {
  return z.array(item).superRefine((entries, context) => {
    const keys = entries.map((entry) => (typeof entry === 'string' ? entry : entry.key));
    keys.forEach((name, index) => {
      if (keys.indexOf(name) === index) return;
      const message = `The key "${name}" is used twice in this list. Give one of them another key.`;
      context.addIssue({ code: 'custom', path: [index], message });
    });
  });
}

export type JsonPath = (string | number)[];

/** A record that owns texts: where it stands in its file, and the optional texts that it needs. */
export type TextOwner = {
  [Kind in RecordKind]: {
    kind: Kind;
    keys: string[];
    path: JsonPath;
    needs?: OptionalField<Kind>[];
  };
}[RecordKind];

export type ContentFile<Schema extends z.ZodType = z.ZodType> = {
  schema: Schema;
  textOwners(data: z.output<Schema>): TextOwner[];
};

export function contentFile<Shape extends z.ZodRawShape>(
  shape: Shape,
  textOwners: (data: z.output<z.ZodObject<Shape>>) => TextOwner[] = () => [],
): ContentFile<z.ZodObject<Shape>> {
  return { schema: z.strictObject(shape), textOwners };
}
