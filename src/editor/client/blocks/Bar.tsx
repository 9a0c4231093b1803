import { Undo2 } from 'lucide';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { useLocation, useRevalidator } from 'react-router-dom';
import { focusHeading } from '#ui/focus.ts';
import { call } from '../server.ts';
import { say } from '../words.ts';
import { Action } from './Action.tsx';
import * as styles from './blocks.css.ts';
import { news, report } from './news.ts';
import { Failure } from './Problems.tsx';
import { useTask } from './useTask.ts';

export function useUndo(): (id: number) => Promise<void> {
  const { revalidate } = useRevalidator();
  return async (id) => {
    await call('undo', { id });
    await revalidate();
    // The button that was pressed has gone, or moved.
    focusHeading();
    report(say('history.undone'));
  };
}

/** Stays in view, with the screen's main buttons. It shows `text`, or else what has just happened. */
export function Bar({ text, children }: { text?: string; children?: ReactNode }): ReactNode {
  useLocation();
  const latest = useSyncExternalStore(news.subscribe, news.get);
  const shown = !text && latest?.url === location.href ? latest : undefined;
  const [task, undo] = [useTask(), useUndo()];
  // It may have come up over the button that was pressed.
  useEffect(() => {
    if (shown) document.activeElement?.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  if (!text && !shown && !children) return null;
  const save = shown?.save;
  return (
    <>
      <Failure error={task.error} />
      <div className={styles.bar}>
        {children}
        {save && (
          <Action
            look="compact"
            icon={Undo2}
            label={say('history.undo')}
            onClick={() => task.run(() => undo(save))}
          />
        )}
        <p className={styles.barText}>{text ?? shown?.text}</p>
      </div>
    </>
  );
}
