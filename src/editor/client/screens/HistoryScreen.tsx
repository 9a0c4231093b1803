import { Undo2 } from 'lucide';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';
import { baseLanguage } from '#schema/language.ts';
import { Notice } from '#ui/Notice.tsx';
import { small } from '#ui/theme/utilities.css.ts';
import { Action } from '../blocks/Action.tsx';
import { Bar, useUndo } from '../blocks/Bar.tsx';
import * as styles from '../blocks/blocks.css.ts';
import { Failure } from '../blocks/Problems.tsx';
import { Screen } from '../blocks/Screen.tsx';
import { useTask } from '../blocks/useTask.ts';
import type { Result } from '../server.ts';
import { describeChange, say } from '../words.ts';

const times = new Intl.DateTimeFormat(
  [...navigator.languages.filter((tag) => tag.startsWith(baseLanguage)), baseLanguage],
  {
    dateStyle: 'medium',
    timeStyle: 'short',
  },
);

export function HistoryScreen(): ReactNode {
  const saves = useLoaderData<Result<'history'>>();
  const [task, undo] = [useTask(), useUndo()];
  return (
    <Screen title={say('history.title')} intro={say('history.intro')}>
      <Failure error={task.error} />
      {saves.length === 0 ? (
        <Notice>{say('history.empty')}</Notice>
      ) : (
        <ol className={styles.rows}>
          {saves.map(({ id, changes, isUndo }) => {
            const words = changes.map(describeChange).join(' ');
            return (
              <li key={id} className={styles.entry}>
                <div className={styles.entryText}>
                  <p>{words}</p>
                  <p className={small}>
                    {say(isUndo ? 'history.undoneAt' : 'history.savedAt', {
                      time: times.format(id),
                    })}
                  </p>
                </div>
                <Action
                  look="compact"
                  icon={Undo2}
                  label={say('history.undo')}
                  subject={words}
                  onClick={() => task.run(() => undo(id))}
                />
              </li>
            );
          })}
        </ol>
      )}
      <Bar />
    </Screen>
  );
}
