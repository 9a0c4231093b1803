import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router-dom';
import { stack } from '#ui/theme/utilities.css.ts';
import type { Checkout, GitFailure } from '../../server/git.ts';
import { Action } from '../blocks/Action.tsx';
import * as styles from '../blocks/blocks.css.ts';
import { Labelled } from '../blocks/Labelled.tsx';
import { Alert, Failure } from '../blocks/Problems.tsx';
import { useTask } from '../blocks/useTask.ts';
import { call } from '../server.ts';
import { say } from '../words.ts';

export function CommitForm({
  checkout,
  sentences,
}: {
  checkout: Checkout;
  sentences: string[];
}): ReactNode {
  const { branch, upstream, unpushed } = checkout;
  const [message, setMessage] = useState(
    sentences.length === 1
      ? sentences.join()
      : [say('git.subject'), '', ...sentences].join('\n').trim(),
  );
  const [outcome, setOutcome] = useState<{ push: boolean; failure: GitFailure | undefined }>();
  const { revalidate } = useRevalidator();
  const task = useTask();
  async function send(push: boolean): Promise<void> {
    setOutcome(undefined);
    const failure = await call('commit', { message, push });
    await revalidate();
    setOutcome({ push, failure });
  }
  const failure = outcome?.failure;
  return (
    <div className={stack}>
      <Labelled label={say('git.message')} note={say('git.note', { branch })}>
        {(control) => (
          <textarea
            {...control}
            value={message}
            onChange={({ target }) => setMessage(target.value)}
          />
        )}
      </Labelled>
      {unpushed > 0 && <p>{say('git.unpushed', { count: unpushed })}</p>}
      <div className={styles.actions}>
        <Action look="primary" label={say('git.push')} onClick={() => task.run(() => send(true))} />
        <Action label={say('git.commit')} onClick={() => task.run(() => send(false))} />
      </div>
      <output>
        {task.isBusy && say('git.working')}
        {outcome &&
          !failure &&
          say(outcome.push ? 'git.pushed' : 'git.committed', { upstream: upstream ?? branch })}
      </output>
      <Failure error={task.error} />
      {failure && (
        <Alert title={say(`git.failed.${failure.step}`)} cause={failure}>
          <p>{say(`git.advice.${failure.cause}`)}</p>
          <pre className={styles.printed}>{failure.message}</pre>
        </Alert>
      )}
    </div>
  );
}
