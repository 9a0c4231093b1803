// The controls that hold named fields.
import { Plus, Trash2 } from 'lucide';
import { useRef, type ComponentType, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { stack, tightStack } from '#ui/theme/utilities.css.ts';
import {
  blankOf,
  choicesIn,
  formOf,
  mapValues,
  titleFieldOf,
  type Either,
  type Group,
} from '../../shared/fields.ts';
import { withEmptyLines, withJoinedLines } from '../../shared/paragraphs.ts';
import { groupOf, isGroup, textOf, type Value } from '../../shared/values.ts';
import { Action } from '../blocks/Action.tsx';
import { FieldProblems, Note, Select, Tick, type Described } from '../blocks/Labelled.tsx';
import { choiceLabel, labelOf, say } from '../words.ts';
import { fieldId, focusField, useField, type Props } from './context.ts';
import * as styles from './form.css.ts';

export type Holding = { Inner: ComponentType<Props> };

export function Fieldset({
  id,
  label,
  note,
  problems,
  children,
}: Described & { children: ReactNode }): ReactNode {
  return (
    <fieldset id={id} aria-describedby={`${id}-problems ${id}-note`} className={styles.group}>
      <legend className={styles.legend}>{label}</legend>
      <Note id={id} note={note} />
      <FieldProblems id={id} problems={problems} />
      {children}
    </fieldset>
  );
}

/** Each text keeps its paragraphs. Plain text ignores empty lines, so they can stay. */
function useFormat(field: Group): (record: Value, format: Value) => Value {
  // What each text was before the last switch, so that switching back gives just that.
  const former = useRef(new Map<string, string>());
  return (record, format) => {
    const earlier = former.current;
    former.current = new Map();
    const texts = mapValues(field, record, (form, text) => {
      if (form.type !== 'text' || form.format !== 'paragraphs' || typeof text !== 'string')
        return text;
      const next = earlier.get(text) ?? (format ? withEmptyLines : withJoinedLines)(text);
      former.current.set(next, text);
      return next;
    });
    return { ...groupOf(texts), format };
  };
}

export function Fields({ Inner, ...props }: Props<Group> & Holding): ReactNode {
  const { field, path } = props;
  const { value, set, place } = useField(props);
  const withFormat = useFormat(field);
  const values = groupOf(value);
  const isMarkdown = props.isMarkdown || values.format === 'markdown';
  return (
    <div className={styles.mixedFields}>
      {Object.entries(field.fields).map(([name, inner]) => {
        const own = { key: name, path: [...path, name], label: labelOf(place, [...path, name]) };
        // Only a photo has these.
        if (
          ['alt', 'decorative'].includes(name) &&
          'photo' in field.fields &&
          !values.photo &&
          !values[name]
        )
          return null;
        if (name !== 'format' || inner.type !== 'flag') {
          const isNeeded = name === 'alt' && !values.decorative;
          return (
            <Inner
              {...own}
              key={name}
              field={isNeeded ? { ...inner, optional: false } : inner}
              isMarkdown={isMarkdown}
            />
          );
        }
        const onChange = (isOn: boolean): void =>
          set(withFormat(value, isOn ? inner.on : undefined));
        return (
          <Tick
            key={name}
            id={fieldId(own.path)}
            label={own.label}
            note={inner.note}
            isOn={values.format === inner.on}
            onChange={onChange}
          />
        );
      })}
    </div>
  );
}

export function GroupControl(props: Props<Group> & Holding): ReactNode {
  const { field, label } = props;
  const { value, set, described } = useField(props);
  const { isOptional } = described;
  const put = (next: Value): void => {
    flushSync(() => set(next));
    focusField(described.id);
  };
  return (
    <Fieldset {...described}>
      {(!isOptional || value !== undefined) && <Fields {...props} />}
      {isOptional &&
        (value === undefined ? (
          <Action
            look="compact"
            icon={Plus}
            label={say('form.add', { name: label })}
            onClick={() => put(blankOf(field))}
          />
        ) : (
          <Action
            look="compact"
            icon={Trash2}
            label={say('form.removeNamed', { name: label })}
            onClick={() => put(undefined)}
          />
        ))}
    </Fieldset>
  );
}

/** No key has a space. */
const newOne = 'a new one';

/** A category, or the like: one of those that exist, or a new one. */
export function SharedControl({ Inner, ...props }: Props<Group> & Holding): ReactNode {
  const { field, path, label } = props;
  const { value, set, described, options } = useField(props);
  const name = titleFieldOf(field) ?? '';
  const text = field.fields[name];
  const known = options.records[field.record?.textsAt ?? ''] ?? [];
  const key = isGroup(value) ? textOf(value.key) || newOne : '';
  function choose(chosen: string): void {
    const title = known.find((option) => option.value === chosen)?.title;
    set(
      chosen === newOne ? {} : chosen ? { key: chosen, [name]: title, asChosen: title } : undefined,
    );
  }
  const choices = [
    ...(field.optional ? [{ value: '', title: say('form.none') }] : []),
    ...known,
    { value: newOne, title: say('form.newOne') },
  ];
  return (
    <div className={tightStack}>
      <Select {...described} options={choices} value={key} onChange={choose} />
      {text && key && (
        <Inner
          field={{ ...text, note: undefined }}
          path={[...path, name]}
          label={say(key === newOne ? 'form.newName' : 'form.sharedName', { label })}
        />
      )}
    </div>
  );
}

/** A section keeps the layout that it was added with. Anything else has a list of its forms. */
export function EitherControl({ Inner, ...props }: Props<Either> & Holding): ReactNode {
  const { field, path } = props;
  const { value, set, described } = useField(props);
  const form = formOf(field, value);
  const inside = form.type === 'group' && <Fields {...props} field={form} Inner={Inner} />;
  if (field.by) return inside;
  const options = field.options.map((option, at) => ({
    value: String(at),
    title: choiceLabel(choicesIn(option)[0] ?? `${path.at(-1)}Details`),
  }));
  function choose(at: string): void {
    const option = at ? field.options[Number(at)] : undefined;
    set(option && blankOf(option));
  }
  return (
    <div className={stack}>
      <Select
        {...described}
        options={[...(field.optional ? [{ value: '', title: say('form.none') }] : []), ...options]}
        value={form === field ? '' : String(field.options.indexOf(form))}
        onChange={choose}
      />
      {inside && <div className={styles.group}>{inside}</div>}
    </div>
  );
}
