import { Copy, Plus, Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Option } from '../../server/forms.ts';
import { blankOf, choicesIn, formOf, titleOf, type Field, type List } from '../../shared/fields.ts';
import { pathsIn, groupOf, listOf, textOf, valueAt, type Value } from '../../shared/values.ts';
import { Action } from '../blocks/Action.tsx';
import { actions } from '../blocks/blocks.css.ts';
import { FieldProblems, Select } from '../blocks/Labelled.tsx';
import { Mover } from '../blocks/Mover.tsx';
import { announce } from '../blocks/news.ts';
import { choiceLabel, entryNameOf, say } from '../words.ts';
import { fieldId, focusField, useField, type Props } from './context.ts';
import * as styles from './form.css.ts';
import { Fields, Fieldset, type Holding } from './groups.tsx';

/** A record, or anything else with many fields, is folded under its title. */
function isFolded(form: Field): boolean {
  return (
    form.type === 'group' &&
    !form.record?.isShared &&
    (Boolean(form.record) || Object.keys(form.fields).length > 3)
  );
}

/** A record's title, or else its first words. */
function nameOf(field: Field, entry: Value, links: Option[]): string {
  const { layout, key, label, link } = groupOf(entry);
  const [first = []] = pathsIn(entry);
  const kind = textOf(layout === 'builtIn' ? key : layout);
  return (
    titleOf(field, entry) ||
    (kind && choiceLabel(kind)) ||
    textOf(
      valueAt(label, ['name']) ??
        links.find(({ value }) => value === link)?.title ??
        valueAt(entry, first),
    )
  );
}

/** Each form that a new entry can have, by its layout. */
function blanksOf(of: Field): Map<string, Value> {
  if (of.type !== 'either' || !of.by) return new Map([['', blankOf(of)]]);
  const { by } = of;
  return new Map(
    of.options.flatMap((option) =>
      choicesIn(option.type === 'group' ? option.fields[by] : undefined).map(
        (kind) => [kind, { ...groupOf(blankOf(option)), [by]: kind }] as const,
      ),
    ),
  );
}

function Folded({ Inner, ...props }: Props & Holding): ReactNode {
  const { value, described, problems } = useField(props);
  const form = formOf(props.field, value);
  const hasError = problems.some(
    ({ severity, spot }) =>
      severity === 'error' && `${fieldId(spot?.path ?? [])}.`.startsWith(`${described.id}.`),
  );
  return (
    <details id={described.id} className={styles.grows}>
      <summary className={styles.summary}>
        {props.label} {hasError && <span className={styles.flagged}>{say('form.hasError')}</span>}
      </summary>
      <fieldset aria-label={props.label} className={styles.opened}>
        <FieldProblems {...described} />
        {form.type === 'group' && <Fields {...props} field={form} Inner={Inner} />}
      </fieldset>
    </details>
  );
}

let lastId = 0;

export function ListControl({ Inner, ...props }: Props<List> & Holding): ReactNode {
  const { field, path, label, isMarkdown } = props;
  const { value, set, described, options } = useField(props);
  const entries = listOf(value);
  const blanks = blanksOf(field.of);
  const [kind, setKind] = useState([...blanks.keys()][0] ?? '');
  // These move with the entries, so that what is open or has the focus stays so.
  const [ids, setIds] = useState(() => entries.map(() => ++lastId));
  if (ids.length !== entries.length) setIds(entries.map(() => ++lastId));
  const noun = entryNameOf(path);
  const addId = `${described.id}-add`;

  function update(edit: <Entry>(list: Entry[], added: Entry) => Entry[], added?: Value): void {
    flushSync(() => {
      setIds(edit(ids, ++lastId));
      set(edit(entries, added));
    });
  }
  function insert(at: number, entry: Value): void {
    update((list, added) => list.toSpliced(at, 0, added), entry);
    focusField(fieldId([...path, at]));
  }
  function remove(at: number, name: string): void {
    update((list) => list.toSpliced(at, 1));
    document.getElementById(addId)?.focus();
    announce(say('form.removed', { name }));
  }
  function move(at: number, to: number): void {
    update((list) => list.toSpliced(at, 1).toSpliced(to, 0, ...list.slice(at, at + 1)));
    announce(say('list.moved', { position: to + 1, total: entries.length }));
  }

  return (
    <Fieldset {...described}>
      {entries.length > 0 && (
        <ol className={styles.entries}>
          {entries.map((entry, at) => {
            const form = formOf(field.of, entry);
            const folds = isFolded(form);
            const isBoxed = form.type === 'group' || form.type === 'list';
            const numbered = `${noun} ${at + 1}`;
            const title = folds && nameOf(field.of, entry, options.links);
            const name = title ? say('form.entry', { numbered, title }) : numbered;
            const own = { field: field.of, path: [...path, at], label: name, isMarkdown };
            const isCopied = folds && form.type === 'group' && form.fields.key?.type === 'hidden';
            return (
              <li key={ids[at]} className={isBoxed ? styles.boxedEntry : styles.entry}>
                {folds ? (
                  <Folded {...own} Inner={Inner} />
                ) : (
                  <div className={isBoxed ? styles.fills : styles.grows}>
                    <Inner {...own} />
                  </div>
                )}
                <div className={actions}>
                  <Mover
                    subject={name}
                    at={at}
                    total={entries.length}
                    onMove={(to) => move(at, to)}
                  />
                  {isCopied && (
                    <Action
                      look="icon"
                      icon={Copy}
                      label={say('list.copy')}
                      subject={name}
                      onClick={() => insert(at + 1, { ...groupOf(entry), key: undefined })}
                    />
                  )}
                  <Action
                    look="icon"
                    icon={Trash2}
                    label={say('form.remove')}
                    subject={name}
                    onClick={() => remove(at, name)}
                  />
                </div>
              </li>
            );
          })}
        </ol>
      )}
      {entries.length < (field.most ?? Infinity) && (
        <div className={styles.adding}>
          {blanks.size > 1 && (
            <Select
              label={say('form.newLayout')}
              value={kind}
              onChange={setKind}
              options={[...blanks.keys()].map((each) => ({
                value: each,
                title: choiceLabel(each),
              }))}
            />
          )}
          <Action
            id={addId}
            look="compact"
            icon={Plus}
            label={say('form.add', { name: noun })}
            subject={say('form.addTo', { label })}
            onClick={() => insert(entries.length, blanks.get(kind))}
          />
        </div>
      )}
    </Fieldset>
  );
}
