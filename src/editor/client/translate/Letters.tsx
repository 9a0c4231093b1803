import { useState, type ReactNode } from 'react';
import { choice } from '#ui/Button.css.ts';
import { classes } from '#ui/classes.ts';
import { heardAfter } from '#ui/theme/utilities.css.ts';
import { Action, actionClass } from '../blocks/Action.tsx';
import { Toolbar } from '../blocks/Toolbar.tsx';
import { say } from '../words.ts';
import * as styles from './translate.css.ts';

/** Those of Yoruba, Igbo and Hausa. A tone mark joins the letter before it. */
const letters = {
  e: 'ẹ',
  o: 'ọ',
  s: 'ṣ',
  i: 'ị',
  u: 'ụ',
  n: 'ṅ',
  b: 'ɓ',
  d: 'ɗ',
  k: 'ƙ',
  y: 'ƴ',
  low: '\u0300',
  high: '\u0301',
  mid: '\u0304',
};
const names = Object.keys(letters) as (keyof typeof letters)[];

export function Letters({ onType }: { onType: (letter: string) => void }): ReactNode {
  const [isCapital, setCapital] = useState(false);
  const keys = names.map((name) => {
    const letter = isCapital ? letters[name].toUpperCase() : letters[name];
    const type = (): void => {
      onType(letter);
      setCapital(false);
    };
    return (
      <button
        key={name}
        type="button"
        className={classes(actionClass('icon'), styles.letter)}
        title={say(`letters.${name}`)}
        onClick={type}
      >
        <span aria-hidden={/\p{M}/u.test(letter) || undefined}>
          {letter.replace(/\p{M}/u, '◌$&')}
        </span>
        <span className={heardAfter}>{say(`letters.${name}`)}</span>
      </button>
    );
  });
  const shift = (
    <Action
      key="shift"
      className={classes(choice, styles.shift)}
      label={say('letters.capital')}
      aria-pressed={isCapital}
      onClick={() => setCapital(!isCapital)}
    />
  );
  return <Toolbar label={say('letters.title')} buttons={[...keys, shift]} />;
}
