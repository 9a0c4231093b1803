import { icons } from 'lucide';
import { useState, type ReactNode } from 'react';
import { classes } from '#ui/classes.ts';
import { small } from '#ui/theme/utilities.css.ts';
import { textOf } from '../../shared/values.ts';
import { Action, actionClass } from '../blocks/Action.tsx';
import * as labelled from '../blocks/Labelled.css.ts';
import { FieldProblems, Input, Note } from '../blocks/Labelled.tsx';
import { Modal } from '../blocks/Modal.tsx';
import { choiceLabel, say } from '../words.ts';
import { useField, type Props } from './context.ts';
import * as styles from './form.css.ts';

const shapes = new Map(Object.entries(icons));
const mostShown = 24;

export function IconControl(props: Props): ReactNode {
  const { value, set, described } = useField(props);
  const { id, label, isOptional } = described;
  const [query, setQuery] = useState<string>();
  const name = textOf(value ?? props.field.fallback);
  const words = query?.toLowerCase().split(/\s+/) ?? [];
  const found =
    query === undefined
      ? []
      : [...shapes.keys()].filter((each) =>
          words.every((word) => each.toLowerCase().includes(word)),
        );
  const choose = (chosen: string): void => {
    set(chosen);
    setQuery(undefined);
  };
  return (
    <div className={labelled.field}>
      <span id={`${id}-label`} className={labelled.label}>
        {label}
      </span>
      <Note {...described} />
      <Action
        id={id}
        look="compact"
        icon={shapes.get(name)}
        label={name ? say('icon.change', { name: choiceLabel(name) }) : say('icon.choose')}
        aria-haspopup="dialog"
        aria-describedby={`${id}-label ${id}-problems ${id}-note`}
        onClick={() => setQuery('')}
      />
      <FieldProblems {...described} />
      {query !== undefined && (
        <Modal heading="icon.choose" onClose={() => setQuery(undefined)}>
          <Input label={say('icon.search')} value={query} onChange={setQuery} />
          <output className={small}>
            {say(found.length > mostShown ? 'icon.some' : 'icon.found', {
              count: found.length,
              shown: mostShown,
            })}
          </output>
          <ul className={styles.icons}>
            {(words[0] ? found.toSorted((one, other) => one.length - other.length) : found)
              .slice(0, mostShown)
              .map((each) => (
                <li key={each}>
                  <Action
                    className={classes(actionClass('compact'), styles.iconChoice)}
                    icon={shapes.get(each)}
                    label={choiceLabel(each)}
                    onClick={() => choose(each)}
                  />
                </li>
              ))}
          </ul>
          {isOptional && name && <Action label={say('icon.remove')} onClick={() => choose('')} />}
        </Modal>
      )}
    </div>
  );
}
