// Reads from a schema what it wants, so that an error can say what to write.
import { z } from 'zod';
import { fieldInfo, type FieldInfo } from '#schema/fields.ts';

type Schema = z.core.$ZodType;

/** The schema, and then each one that it only wraps, as an optional field or a transform does. */
export function layersOf(schema: Schema): Schema[] {
  const { def } = schema._zod;
  const inner = schema instanceof z.ZodPipe ? schema.in : 'innerType' in def && def.innerType;
  return inner instanceof z.ZodType ? [schema, ...layersOf(inner)] : [schema];
}

const coreOf = (schema: Schema): Schema => layersOf(schema).at(-1) ?? schema;

export function infoOf(schema: Schema): FieldInfo | undefined {
  return layersOf(schema).flatMap((layer) => fieldInfo.get(layer) ?? [])[0];
}

export const isOptional = (schema: Schema): boolean => z.safeParse(schema, undefined).success;

/** The forms that a value may take. Of the kinds of a section, the one that `value` names. */
export function formsOf(schema: Schema, value?: unknown): Schema[] {
  const core = coreOf(schema);
  if (!(core instanceof z.ZodUnion)) return [core];
  const field = core instanceof z.ZodDiscriminatedUnion ? core.def.discriminator : '';
  const kind = String(Reflect.get(Object(value), field));
  const named = core.options.filter((option) => option._zod.propValues?.[field]?.has(kind));
  return (named.length > 0 ? named : core.options).flatMap((option) => formsOf(option));
}

export function fieldsIn(schema: Schema, value?: unknown): Record<string, Schema> {
  return formsOf(schema, value).find((form) => form instanceof z.ZodObject)?.shape ?? {};
}

export function entryOf(schema: Schema): Schema | undefined {
  return formsOf(schema).find((form) => form instanceof z.ZodArray)?.element;
}

export function schemaAt(schema: Schema, value: unknown, path: PropertyKey[]): Schema | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return schema;
  const inner =
    typeof step === 'number'
      ? entryOf(schema)
      : new Map(Object.entries(fieldsIn(schema, value))).get(String(step));
  return inner && schemaAt(inner, Reflect.get(Object(value), step), rest);
}

/** The few values that a field takes, if it has such a list. */
export function choicesOf(schema: Schema): string[] {
  const core = coreOf(schema);
  return core instanceof z.ZodEnum ? core.options.map(String) : [];
}

const formatExamples: Record<string, string> = {
  date: '2025-03-31',
  time: '14:30',
  url: 'https://…',
  email: 'hello@example.com',
};

/** The least that the schema takes, as it is written in a file. */
export function exampleOf(schema: Schema): string {
  const [form] = formsOf(schema);
  if (form instanceof z.ZodArray) return `[${exampleOf(form.element)}]`;
  if (form instanceof z.ZodObject) {
    const all = Object.entries<Schema>(form.shape);
    const needed = all.filter(([, field]) => !isOptional(field));
    const fields = needed.length > 0 ? needed : all.slice(0, 1);
    return `{ ${fields.map(([name, field]) => `"${name}": ${exampleOf(field)}`).join(', ')} }`;
  }
  if (form instanceof z.ZodBoolean) return 'true';
  if (form instanceof z.ZodNumber) return String(Math.max(form.minValue ?? 0, 1));
  const [first] = form?._zod.values ?? [];
  const format = form instanceof z.ZodStringFormat ? formatExamples[form.format ?? ''] : undefined;
  return JSON.stringify(first ?? format ?? (infoOf(schema)?.type === 'link' ? '/contact' : '…'));
}
