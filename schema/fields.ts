import { icons } from 'lucide';
import { z } from 'zod';
import { here } from './urls.ts';
import { pluralSuffix } from './text-keys.ts';
import { DateTime, IconRef, TextRef } from './values.ts';

/** What a translator is told about a text. */
export type Guidance = {
  /** What the text is, and where it shows. */
  note: string;
  /** The most characters that its place has room for, in each line of the text. */
  limit?: number;
  /** A proper name or a list of search words, which may stay as it is, or share no word with it. */
  kind?: 'name' | 'keywords';
};

/** A field whose value lives in the locale files. */
export type TextField<Value extends TextRef | undefined = TextRef | undefined> = Guidance & {
  type: 'text';
  format: 'line' | 'paragraphs' | 'list' | 'lines';
  isRequired: (record: Record<string, unknown>) => boolean;
  /** What an owner can do in place of writing it. */
  alternative?: string;
  /** The placeholders that its component fills in, besides `firm`. */
  placeholders?: string[];
  /** Never set: it carries the field's type. */
  value?: Value;
};

type RecordOptions = {
  /** Where its texts live, as in `showcase:clients`. By default they nest as the records do. */
  textsAt?: string;
  /** Several records name it, so its text may be kept while none does. */
  shared?: boolean;
  /** It stands in no list, so a release cannot leave it out. */
  single?: boolean;
};

export type FieldInfo =
  | TextField
  | ({
      type: 'record';
      texts: Record<string, TextField>;
      facts: string[];
      order: string[];
    } & RecordOptions)
  | { type: 'reference'; to: string[]; unlessEmpty?: boolean }
  | { type: 'label'; group: string }
  | { type: 'photo' | 'video' | 'link' | 'embed' | 'phone' | 'icon' | 'colour' | 'sample' };

/** What a schema means beyond its shape. The checks, the media and the texts all follow from it. */
export const fieldInfo = z.registry<FieldInfo>();

function withInfo<Schema extends z.ZodType>(info: FieldInfo, schema: Schema): Schema {
  fieldInfo.add(schema, info);
  return schema;
}

// Texts

const textOf =
  (format: TextField['format']) =>
  (note: string, guidance?: Omit<Guidance, 'note'>): TextField<TextRef> => ({
    type: 'text',
    format,
    note,
    ...guidance,
    isRequired: () => true,
  });

export const line = textOf('line');
export const paragraphs = textOf('paragraphs');
export const list = textOf('list');
/** One line or several. The note says what a line is. */
export const lines = textOf('lines');

/** A text that a record may lack, unless `isRequired` says that this record needs it. */
export function optional(
  text: TextField,
  isRequired: TextField['isRequired'] = () => false,
): TextField {
  return { ...text, isRequired };
}

/** For every record that has a page. */
export const keywords = optional(
  line(
    'Not shown. Other words that people type to search for this page, with commas between them. Do not translate word by word: list what people would type in your language.',
    { kind: 'keywords' },
  ),
);

// Facts

/** Without the invisible characters that HTML and XML forbid, and that a terminal obeys. */
export function withoutControls(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Surrogate}\p{Noncharacter_Code_Point}]/gu, '');
}

/** Words that are the same in every language, such as a name. */
export const properName = z.string().overwrite(withoutControls).trim().min(1);

export const key = z
  .string()
  .regex(/^[A-Za-z0-9][\w-]*$/, {
    error:
      'A key becomes part of a URL and of text keys, where dots, colons and spaces have a meaning. Use only A to Z, digits, "-" and "_".',
  })
  .refine((value) => !pluralSuffix.test(value), {
    error:
      'Translation tools read a key that ends in _zero, _one, _two, _few, _many or _other as a plural. Use "-" in place of the last "_".',
  })
  .describe('Names this record in URLs and in the English text files.');

export const aliases = z.array(key).default([]).describe('Other URLs of the same page.');

/** The key of a record in one of these collections. */
export function reference(to: string[], options?: { unlessEmpty: boolean }): z.ZodString {
  const files = to.map((name) => `${name}.json`).join(' or ');
  return withInfo({ type: 'reference', to, ...options }, key.describe(`A key from ${files}.`));
}

/** The name of a text in a group of interface texts, such as `common:nav`. */
export function labelIn(group: string): z.ZodType<TextRef, string> {
  return withInfo(
    { type: 'label', group },
    key.transform((name) => new TextRef(`${group}.${name}`)),
  );
}

export const icon = withInfo(
  { type: 'icon' },
  z
    .string()
    .refine((name) => Object.hasOwn(icons, name), {
      error:
        'No icon has this name. Pick one at lucide.dev/icons and write it as in "ShieldCheck".',
    })
    .describe('The name of a Lucide icon, written as in "ShieldCheck".')
    .transform((name) => new IconRef(name)),
);

export const colour = withInfo(
  { type: 'colour' },
  z.string().regex(/^#[\da-fA-F]{6}$/, { error: 'Write a colour as in "#1e2a5e".' }),
);

const mediaFile = (type: 'photo' | 'video'): z.ZodString =>
  withInfo({ type }, z.string().min(1).describe('The name of a file in src/content/media.'));

export const photo = mediaFile('photo');
export const videoFile = mediaFile('video');

export const date = z.iso
  .date({ error: 'Write a real date as year-month-day: "2025-03-31".' })
  .transform((iso) => new DateTime('date', iso));

export const time = z.iso
  .time({ precision: -1, error: 'Write a time on the 24-hour clock: "14:30".' })
  .transform((iso) => new DateTime('time', iso));

export const duration = z
  .strictObject({ value: z.int().positive(), unit: z.enum(['day', 'week', 'month']) })
  .transform(({ value, unit }) => new DateTime('duration', `P${value}${unit[0]}`.toUpperCase()));

export const externalUrl = z
  .url({ protocol: /^https?$/, error: 'Write a whole URL, starting with "https://".' })
  .overwrite(withoutControls);

/** A URL to show in a frame, or the HTML that a service gives for one. The project checks it. */
export const embed = withInfo({ type: 'embed' }, z.string());

export const onePhoneOnly =
  'Keep one number here, and list the others in "morePhones", under "contact" in site.json: see "Add phones and offices" in docs/editing.md.';

/** The project reads and checks it. */
export const phone = withInfo(
  { type: 'phone' },
  z
    .string({ error: ({ input }) => (Array.isArray(input) ? onePhoneOnly : undefined) })
    .describe('As in "+234 803 123 4567" or "0803 123 4567".'),
);

/** A browser reads "\" as "/", drops tabs and resolves dots, and two slashes start another host. */
function staysOnSite(path: string): boolean {
  const url = URL.canParse(path, here) ? new URL(path, here) : undefined;
  return url?.origin === here && !url.pathname.startsWith('//');
}

const notOfThisSite = { error: 'Write a URL of this site, such as "/services/mobile".' };

export const link = withInfo(
  { type: 'link' },
  z
    .string()
    .overwrite(withoutControls)
    .regex(/^\/(?!\/)/, { ...notOfThisSite, abort: true })
    .refine(staysOnSite, notOfThisSite),
);

/** Makes Markdown of the `paragraphs` of its record, and of the records in that. */
export const format = z
  .literal('markdown', { error: 'Write "markdown", or take "format" out for plain text.' })
  .optional()
  .describe('Makes its long texts Markdown. Without it, they show as typed.');

export const sample = withInfo({ type: 'sample' }, z.boolean())
  .default(false)
  .describe('A made-up record, tagged "Sample". A release leaves it out.');

/** The fields of a record that has a picture: an illustration drawn from its icon, or a photo. */
export const pictured = {
  icon: icon.prefault('Sparkles'),
  photo: photo.optional().describe('A photo in src/content/media, in place of the drawing.'),
  decorative: z.boolean().default(false).describe('True when the photo needs no alt text.'),
  alt: {
    ...optional(
      line('Says what the photo shows, for someone who cannot see it.'),
      (record) => Boolean(record.photo) && !record.decorative,
    ),
    alternative: 'Or set "decorative": true on the record.',
  },
};

// Records

type Fields = Record<string, z.ZodType | TextField>;

type RecordOf<Shape extends Fields> = {
  [Name in keyof Shape]: Shape[Name] extends TextField<infer Value> ? Value : z.output<Shape[Name]>;
};

/** Any record of a list can be held back from a release. */
const holdBack = {
  draft: z.boolean().optional().describe('True keeps it out of a release.'),
  published: date.optional().describe('A release made before this day leaves it out.'),
};

/** A record's facts and texts. Its file holds the facts; the project adds the texts as it loads. */
export function record<Shape extends Fields & { key: z.ZodType<string> }>(
  shape: Shape,
  options?: RecordOptions,
): z.ZodType<RecordOf<Shape>> {
  const facts: Record<string, z.ZodType> = {};
  const texts: Record<string, TextField> = {};
  for (const [name, field] of Object.entries(shape)) {
    if (field instanceof z.ZodType) facts[name] = field;
    else texts[name] = field;
  }
  if (!options?.single) for (const [name, field] of Object.entries(holdBack)) facts[name] ??= field;
  const schema: z.ZodType = z.strictObject(facts);
  const order = Object.keys({ ...shape, ...facts });
  const info: FieldInfo = { type: 'record', texts, facts: Object.keys(facts), order, ...options };
  return withInfo(info, schema as z.ZodType<RecordOf<Shape>>);
}

/** A record that has only texts, and so is written as its key alone unless it is held back. */
export function keyOnly<Texts extends Record<string, TextField>>(
  texts: Texts,
  options?: RecordOptions,
): z.ZodType<RecordOf<Texts> & { key: string }> {
  const written = options?.shared ? key : z.union([key, z.strictObject({ key, ...holdBack })]);
  const schema = written.transform(
    (entry) =>
      (typeof entry === 'string' ? { key: entry } : entry) as RecordOf<Texts> & { key: string },
  );
  const facts = options?.shared ? [] : Object.keys(holdBack);
  const order = ['key', ...Object.keys(texts), ...facts];
  return withInfo({ type: 'record', texts, facts, order, ...options }, schema);
}

export function uniqueList<Item extends z.ZodType<string | { key: string }>>(
  item: Item,
): z.ZodArray<Item> {
  return z.array(item).superRefine((entries, context) => {
    const seen = new Set<string>();
    entries.forEach((entry, index) => {
      const name = typeof entry === 'string' ? entry : entry.key;
      const isNew = !seen.has(name);
      seen.add(name);
      if (isNew) return;
      const message = `The key "${name}" is used twice in this list. Give one of them another key.`;
      context.addIssue({ code: 'custom', path: [index], message });
    });
  });
}

/** Services and security pages that a record leads on to. */
export const serviceKeys = uniqueList(reference(['services', 'security'])).default([]);

/** The usual content file: one list of records, under `items`. */
export function collection<Item extends z.ZodType<{ key: string }>>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item> }> {
  return z.strictObject({ items: uniqueList(item) });
}
