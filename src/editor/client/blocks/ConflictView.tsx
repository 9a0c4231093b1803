import type { ReactNode } from 'react';
import { focusHeading } from '#ui/focus.ts';
import { small, tightStack } from '#ui/theme/utilities.css.ts';
import { differences, lostInMerge, valueAt, type Path, type Value } from '../../shared/values.ts';
import { say } from '../words.ts';
import { Action } from './Action.tsx';
import * as styles from './blocks.css.ts';
import { Alert } from './Problems.tsx';
import type { Conflict } from './useEditing.ts';

function shown(value: Value): string {
  if (typeof value === 'boolean') return say(value ? 'form.yes' : 'form.no');
  return typeof value === 'object'
    ? JSON.stringify(value)
    : String(value ?? '') || say('conflict.nothing');
}

export function ConflictView({
  conflict,
  nameOf,
}: {
  conflict: Conflict | undefined;
  nameOf: (path: Path) => string;
}): ReactNode {
  if (!conflict) return null;
  const { base, mine, theirs, keepMine, takeTheirs } = conflict;
  const lost = new Set(lostInMerge(base, mine, theirs ?? base).map(nameOf));
  const choose = (choice: () => void) => (): void => {
    choice();
    focusHeading();
  };
  return (
    <Alert title={say('conflict.title')} cause={theirs}>
      <p>{say(theirs === undefined ? 'conflict.deleted' : 'conflict.intro')}</p>
      {differences(mine, theirs ?? mine).map((path) => (
        <div key={path.join()} className={tightStack}>
          <h3 className={small}>{nameOf(path)}</h3>
          <dl className={styles.halves}>
            {(['mine', 'theirs'] as const).map((side) => (
              <div key={side} className={styles.problem.warning}>
                <dt>
                  <strong>{say(`conflict.${side}`)}</strong>
                </dt>
                <dd dir="auto" className={styles.lines}>
                  {shown(valueAt(conflict[side], path))}
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
      {lost.size > 0 && (
        <p className={styles.problem.error}>
          <strong>{say('conflict.lost', { fields: [...lost].join(', ') })}</strong>
        </p>
      )}
      <div className={styles.actions}>
        <Action label={say('conflict.keepMine')} onClick={choose(keepMine)} />
        <Action label={say('conflict.takeTheirs')} onClick={choose(takeTheirs)} />
      </div>
    </Alert>
  );
}
