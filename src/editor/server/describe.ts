// Makes a form from a schema. No collection is named here, so a new field needs no change.
import { z } from 'zod';
import { fieldInfo, type FieldInfo, type TextField } from '#schema/fields.ts';
import { fieldsIn, formsOf, infoOf, isOptional, layersOf } from '#project/files/schema-shapes.ts';
import type { Field, Group, Text } from '../shared/fields.ts';
import type { Value } from '../shared/values.ts';

type Schema = z.core.$ZodType;

function describeText({ format, limit, note, isRequired }: TextField): Text {
  return { type: 'text', format, limit, note, optional: !isRequired({}) };
}

function describeRecord(schema: Schema, info: FieldInfo & { type: 'record' }): Group {
  const { texts, order, textsAt, shared } = info;
  const facts = fieldsIn(schema);
  const fields = order.map((name): [string, Field] => {
    const [text, fact] = [texts[name], facts[name]];
    const field = text ? describeText(text) : fact && describe(fact);
    // A key is made from the record's title, unless it is one of a few.
    const isMadeKey = name === 'key' && field?.type !== 'choice';
    return [name, !field || isMadeKey ? { ...field, type: 'hidden' } : field];
  });
  const isKeyOnly = formsOf(schema).some((form) => form instanceof z.ZodString);
  const record = { textsAt, isKeyOnly, isShared: shared };
  return { type: 'group', fields: Object.fromEntries(fields), record };
}

function describeLabel(textsAt: string): Group {
  return {
    type: 'group',
    fields: { key: { type: 'hidden' }, name: { type: 'text', format: 'line' } },
    record: { textsAt, isKeyOnly: true, isShared: true, isLabel: true },
  };
}

function describeUnion(union: z.ZodUnion): Field {
  const options = union.options.map(describe);
  if (!options.some(({ type }) => type === 'group')) return { type: 'string' };
  const by = union instanceof z.ZodDiscriminatedUnion ? union.def.discriminator : undefined;
  return { type: 'either', options, by };
}

function describeLiteral(literal: z.ZodLiteral, schema: Schema): Field {
  const [value] = [...literal.values] as Value[];
  const { success, data } = z.safeParse(schema, undefined);
  if (success && data === undefined) return { type: 'flag', on: value };
  return typeof value === 'string' && !success
    ? { type: 'choice', choices: [value] }
    : { type: 'hidden' };
}

function describeShape(schema: Schema, core: Schema): Field {
  const info = infoOf(schema);
  if (info?.type === 'record') return describeRecord(schema, info);
  if (info?.type === 'label') return describeLabel(info.group);
  if (info?.type === 'reference') return { type: 'reference', to: info.to };
  if (core instanceof z.ZodBoolean) return { type: 'flag', on: true };
  if (info && info.type !== 'text' && info.type !== 'sample') return { type: info.type };

  if (core instanceof z.ZodObject) {
    const fields = Object.entries(fieldsIn(core)).map(
      ([name, each]) => [name, describe(each)] as const,
    );
    return { type: 'group', fields: Object.fromEntries(fields) };
  }
  if (core instanceof z.ZodArray) {
    const most = z.number().safeParse(core._zod.bag.maximum).data;
    return { type: 'list', of: { ...describe(core.element), note: undefined }, most };
  }
  if (core instanceof z.ZodUnion) return describeUnion(core);
  if (core instanceof z.ZodLiteral) return describeLiteral(core, schema);
  if (core instanceof z.ZodEnum) return { type: 'choice', choices: core.options.map(String) };
  if (core instanceof z.ZodNumber) return { type: 'number' };
  if (core instanceof z.ZodRecord) return { type: 'pairs' };
  const format = core instanceof z.ZodStringFormat ? core.format : '';
  return {
    type: (['date', 'time', 'url', 'email'] as const).find((each) => each === format) ?? 'string',
  };
}

/** What a field type says of itself is how to type it into a file, which its control makes needless. */
function noteOf(layers: Schema[]): string | undefined {
  const typed = layers.findIndex((layer) => fieldInfo.has(layer));
  const isSample = layers.some((layer) => fieldInfo.get(layer)?.type === 'sample');
  const own = typed < 0 || isSample ? layers : layers.slice(0, typed);
  return own.flatMap((layer) => z.globalRegistry.get(layer)?.description ?? [])[0];
}

export function describe(schema: Schema): Field {
  const layers = layersOf(schema);
  const [fallback] = layers.flatMap((layer) =>
    layer instanceof z.ZodDefault || layer instanceof z.ZodPrefault
      ? [layer.def.defaultValue as Value]
      : [],
  );
  return {
    ...describeShape(schema, layers.at(-1) ?? schema),
    note: noteOf(layers),
    optional: isOptional(schema),
    fallback,
  };
}
