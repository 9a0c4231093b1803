// The controls of single facts.
import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import type { Choice, Field, Flag, Reference } from '../../shared/fields.ts';
import { groupOf, textOf } from '../../shared/values.ts';
import { Input, Labelled, Select, Tick } from '../blocks/Labelled.tsx';
import { choiceLabel, say, unfinished } from '../words.ts';
import { useField, type Props } from './context.ts';
import * as styles from './form.css.ts';

/** The form has one list of the site's pages and files, which every link offers. */
export const linksId = 'site-links';

const inputs: Partial<Record<Field['type'], ComponentProps<'input'>>> = {
  // Their own types would trim the value under the caret.
  url: { inputMode: 'url', spellCheck: false },
  email: { inputMode: 'email', spellCheck: false },
  phone: { type: 'tel' },
  link: { list: linksId, spellCheck: false },
};

export function TypedControl(props: Props): ReactNode {
  const { value, set, described, options } = useField(props);
  const { type, optional, fallback } = props.field;
  const page = type === 'link' && options.links.find((link) => link.value === value)?.title;
  const notes = [
    described.note,
    page && say('form.leadsTo', { page }),
    fallback && say('form.byDefault', { value: textOf(fallback) }),
  ];
  const input = { ...inputs[type], required: !optional };
  // What is typed may pass through the default on its way to another value.
  const [typed, setTyped] = useState('');
  return (
    <Input
      {...described}
      note={notes.filter(Boolean).join(' ')}
      input={input}
      value={value === undefined && typed === fallback ? typed : textOf(value)}
      onChange={(text) => {
        setTyped(text);
        set(text);
      }}
    />
  );
}

/** A browser gives an unfinished or impossible date as empty, which would take the saved one out. */
export function DateControl(props: Props): ReactNode {
  const { value, set, described } = useField(props);
  const { type, optional } = props.field;
  const ref = useRef<HTMLInputElement>(null);
  /** Held while the form has `unfinished` in its place. */
  const [typed, setTyped] = useState<string>();
  const isUnfinished = value === unfinished;

  // A year of two digits is unfinished too.
  const isBad = (): boolean =>
    Boolean(ref.current?.validity.badInput || ref.current?.validity.rangeUnderflow);
  function read(): void {
    const text = ref.current?.value ?? '';
    setTyped(isBad() ? text : undefined);
    set(isBad() ? unfinished : text);
  }
  // From empty to partly filled and back, there is no change event.
  function watch(): void {
    if (isBad() !== (typed !== undefined)) read();
  }
  useEffect(() => {
    // React takes a partly filled control for empty, and would leave it so after Discard.
    if (!isUnfinished && ref.current?.validity.badInput) ref.current.value = '';
  }, [isUnfinished]);

  return (
    <Input
      {...described}
      input={{
        ref,
        type,
        ...(type === 'date' && { min: '1000-01-01', max: '9999-12-31' }),
        required: !optional,
        onKeyDown: watch,
        onKeyUp: watch,
        onBlur: watch,
      }}
      value={isUnfinished ? (typed ?? '') : textOf(value)}
      onChange={read}
    />
  );
}

/** What is no number stays as typed, and gets the schema's error. */
function numberIn(typed: string): number | string {
  return /^\s*-?(\d+|\d{1,3}(,\d{3})+)(\.\d*)?\s*$/.test(typed)
    ? Number(typed.replaceAll(',', ''))
    : typed;
}

export function NumberControl(props: Props): ReactNode {
  const { value, set, described } = useField(props);
  const [typed, setTyped] = useState('');
  return (
    <Input
      {...described}
      input={{ inputMode: 'decimal', required: !props.field.optional }}
      value={numberIn(typed) === value ? typed : textOf(value)}
      onChange={(text) => {
        setTyped(text);
        set(numberIn(text));
      }}
    />
  );
}

export function FlagControl(props: Props<Flag>): ReactNode {
  const { value, set, described } = useField(props);
  const { on, optional, fallback } = props.field;
  // Left out, such a yes or no is neither. Only a draft is plainly none.
  if (optional && fallback === undefined && props.path.at(-1) !== 'draft') {
    const answers = [true, false].map((answer) => ({
      value: String(answer),
      title: say(answer ? 'form.yes' : 'form.no'),
    }));
    const options = [{ value: '', title: say('form.notSaid') }, ...answers];
    return (
      <Select
        {...described}
        options={options}
        value={textOf(value)}
        onChange={(text) => set(text ? text === 'true' : undefined)}
      />
    );
  }
  const off = optional && !fallback ? undefined : false;
  return (
    <Tick
      {...described}
      isOn={(value ?? fallback) === on}
      onChange={(isOn) => set(isOn ? on : off)}
    />
  );
}

const none = (field: Field): { value: string; title: string }[] =>
  field.optional && field.fallback === undefined ? [{ value: '', title: say('form.none') }] : [];

export function ChoiceControl(props: Props<Choice>): ReactNode {
  const { value, set, described } = useField(props);
  const { field } = props;
  if (field.choices.length === 1 && value === field.choices[0]) return null;
  const options = [
    ...none(field),
    ...field.choices.map((choice) => ({ value: choice, title: choiceLabel(choice) })),
  ];
  return (
    <Select
      {...described}
      options={options}
      value={textOf(value ?? field.fallback)}
      onChange={set}
    />
  );
}

export function ReferenceControl(props: Props<Reference>): ReactNode {
  const { value, set, described, options } = useField(props);
  const records = props.field.to.flatMap((collection) => options.records[collection] ?? []);
  return (
    <Select
      {...described}
      options={[...none(props.field), ...records]}
      value={textOf(value)}
      onChange={set}
    />
  );
}

export function ColourControl(props: Props): ReactNode {
  const { value, set, described, contrast } = useField(props);
  const pair = contrast?.[String(props.path.at(-1))];
  const measured =
    pair &&
    say(pair.ratio < pair.least ? 'form.contrastFails' : 'form.contrastPasses', {
      ratio: Math.floor(pair.ratio * 10) / 10,
      least: pair.least,
    });
  const typed = textOf(value);
  return (
    <Labelled {...described} note={[described.note, measured].filter(Boolean).join(' ')}>
      {(control) => (
        <div className={styles.beside}>
          <input
            type="text"
            {...control}
            spellCheck={false}
            value={typed}
            onChange={({ target }) => set(target.value)}
          />
          <input
            type="color"
            aria-label={say('form.pickColour', { label: props.label })}
            className={styles.swatch}
            value={/^#[\da-f]{6}$/i.test(typed) ? typed : '#000000'}
            onChange={({ target }) => set(target.value)}
          />
        </div>
      )}
    </Labelled>
  );
}

function pairsIn(typed: string): Record<string, string> | undefined {
  const pairs = [...typed.matchAll(/([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|(\S*)))?/g)];
  return pairs.length > 0
    ? Object.fromEntries(pairs.map(([, name = '', quoted, bare]) => [name, quoted ?? bare ?? '']))
    : undefined;
}

/** Typed as they stand in a tag. */
export function PairsControl(props: Props): ReactNode {
  const { value, set, described } = useField(props);
  const [typed, setTyped] = useState('');
  const written = (pairs: object = {}): string =>
    Object.entries(pairs)
      .map(([name, text]) => `${name}="${String(text)}"`)
      .join(' ');
  const saved = written(groupOf(value));
  return (
    <Input
      {...described}
      note={`${described.note ?? ''} ${say('form.pairs')}`}
      value={written(pairsIn(typed)) === saved ? typed : saved}
      onChange={(text) => {
        setTyped(text);
        set(pairsIn(text));
      }}
    />
  );
}
