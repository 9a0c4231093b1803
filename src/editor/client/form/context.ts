import { createContext, use } from 'react';
import { focusOn } from '#ui/focus.ts';
import type { Checked, Options } from '../../server/forms.ts';
import type { Located } from '../../server/locate.ts';
import type { Field, Place } from '../../shared/fields.ts';
import { isSame, valueAt, withValue, type Path, type Value } from '../../shared/values.ts';
import type { Described } from '../blocks/Labelled.tsx';

export type FormState = {
  place: Place;
  value: Value;
  change: (edit: (value: Value) => Value) => void;
  options: Options;
  problems: Located[];
  contrast: Checked['contrast'];
};

export const FormContext = createContext<FormState | undefined>(undefined);

/** `isMarkdown` holds inside a record whose `format` says so. */
export type Props<Kind extends Field = Field> = {
  field: Kind;
  path: Path;
  label: string;
  isMarkdown?: boolean;
};

export const fieldId = (path: Path): string => ['field', ...path].join('.');

type Bound = Omit<FormState, 'value'> & {
  value: Value;
  set: (value: Value) => void;
  described: Described & { id: string };
};

export function useField({ field, path, label }: Props): Bound {
  const form = use(FormContext);
  if (!form) throw new Error('A field needs a form around it.');
  const id = fieldId(path);
  // A key has no control of its own.
  const ids = field.type === 'group' && path.length > 0 ? [id, `${id}.key`] : [id];
  const problems = form.problems.filter(({ spot }) => spot && ids.includes(fieldId(spot.path)));
  const isEntry = typeof path.at(-1) === 'number';
  function set(value: Value): void {
    // A file leaves out what is empty, and what holds anyway.
    const isEmpty =
      value === '' ||
      (Array.isArray(value) &&
        value.length === 0 &&
        field.optional &&
        isSame(field.fallback ?? [], []));
    const isLeftOut = !isEntry && (isEmpty || (value !== undefined && value === field.fallback));
    form?.change((whole) => withValue(whole, path, isLeftOut ? undefined : value));
  }
  const described = {
    id,
    label,
    note: field.note,
    problems,
    isOptional: field.optional && field.fallback === undefined,
  };
  return { ...form, value: valueAt(form.value, path), set, described };
}

/** Goes to the field or, if it has no control, to the nearest around it. A group gives its first control. */
export function focusField(id: string): void {
  const element = document.getElementById(id);
  if (!element) return id.includes('.') ? focusField(id.slice(0, id.lastIndexOf('.'))) : undefined;
  for (
    let folded = element.closest('details');
    folded;
    folded = folded.parentElement?.closest('details') ?? null
  ) {
    folded.open = true;
  }
  const control = element.querySelector<HTMLElement>('input, select, textarea, button') ?? element;
  focusOn(control);
  control.scrollIntoView({ block: 'center' });
}
