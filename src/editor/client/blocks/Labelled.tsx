// A control with its label, its note and its problems.
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { classes } from '#ui/classes.ts';
import { small } from '#ui/theme/utilities.css.ts';
import type { Located } from '../../server/locate.ts';
import { say } from '../words.ts';
import { problems as problemList } from './blocks.css.ts';
import * as styles from './Labelled.css.ts';
import { ProblemText } from './Problems.tsx';

export type Described = {
  id?: string;
  label: string;
  note?: string;
  isOptional?: boolean;
  problems?: Located[];
};

export type ControlProps = {
  id: string;
  className: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
};

function useControl({ id: given, problems = [] }: Described): ControlProps {
  const made = useId();
  const id = given ?? made;
  return {
    id,
    className: styles.control,
    'aria-describedby': `${id}-problems ${id}-note`,
    'aria-invalid': problems.some(({ severity }) => severity === 'error'),
  };
}

export function Note({ id, note }: Pick<Described, 'id' | 'note'>): ReactNode {
  return (
    <p id={`${id}-note`} className={small} hidden={!note}>
      {note}
    </p>
  );
}

export function FieldProblems({
  id,
  problems = [],
}: Pick<Described, 'id' | 'problems'>): ReactNode {
  return (
    <div
      id={`${id}-problems`}
      className={classes(problems.length > 0 && problemList)}
      hidden={problems.length === 0}
    >
      {problems.map((problem, at) => (
        <ProblemText key={at} problem={problem} />
      ))}
    </div>
  );
}

export function Labelled({
  children,
  ...described
}: Described & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { label, note, isOptional, problems } = described;
  const control = useControl(described);
  return (
    <div className={styles.field}>
      <label htmlFor={control.id} className={styles.label}>
        {label} {isOptional && <span className={styles.aside}>{say('form.optional')}</span>}
      </label>
      <Note id={control.id} note={note} />
      {children(control)}
      <FieldProblems id={control.id} problems={problems} />
    </div>
  );
}

type InputProps = Described & {
  value: string;
  onChange: (value: string) => void;
  input?: ComponentProps<'input'>;
};

export function Input({ value, onChange, input, ...described }: InputProps): ReactNode {
  return (
    <Labelled {...described}>
      {(control) => (
        <input
          type="text"
          autoComplete="off"
          {...control}
          {...input}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Labelled>
  );
}

type SelectProps = Omit<InputProps, 'input'> & { options: { value: string; title: string }[] };

/** A value that is none of the options is shown too, so that it is not lost unseen. */
export function Select({ value, onChange, options, ...described }: SelectProps): ReactNode {
  // The first stays even once it is left, or Orca would not notice the next choice.
  const [first] = useState(value);
  const unknown = [...new Set([first, value])]
    .filter((each) => !options.some((option) => option.value === each))
    .map((each) => ({ value: each, title: each || say('form.choose') }));
  return (
    <Labelled {...described}>
      {(control) => (
        <select {...control} value={value} onChange={({ target }) => onChange(target.value)}>
          {[...unknown, ...options].map((option) => (
            <option key={option.value} value={option.value}>
              {option.title}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function Tick({
  isOn,
  onChange,
  ...described
}: Described & { isOn: boolean; onChange: (isOn: boolean) => void }): ReactNode {
  const control = useControl(described);
  return (
    <div className={styles.field}>
      <label className={classes(styles.label, styles.tick)}>
        <input
          type="checkbox"
          {...control}
          className={styles.box}
          checked={isOn}
          onChange={({ target }) => onChange(target.checked)}
        />
        {described.label}
      </label>
      <Note id={control.id} note={described.note} />
      <FieldProblems id={control.id} problems={described.problems} />
    </div>
  );
}

/** The button that opens the system's file chooser. */
export function FileButton({
  accept,
  onChoose,
  ...described
}: Described & { accept: string; onChoose: (file: File) => void }): ReactNode {
  return (
    <Labelled {...described}>
      {(control) => (
        <input
          type="file"
          {...control}
          className={styles.file}
          accept={accept}
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) onChoose(file);
            // The same file may be chosen again, once it has been corrected.
            target.value = '';
          }}
        />
      )}
    </Labelled>
  );
}

export const limitNote = (limit: number | undefined): string =>
  limit ? say('form.limit', { limit }) : '';

/** No part of the field's description, which a screen reader would then repeat at every key. */
export function Length({ text, limit }: { text: string; limit: number | undefined }): ReactNode {
  if (!limit) return null;
  const length = Math.max(...text.split('\n').map((line) => Array.from(line).length));
  return (
    <p className={small}>
      <span>{say('form.length', { length, limit })}</span>{' '}
      <strong aria-live="polite">{length > limit && say('form.tooLong')}</strong>
    </p>
  );
}
