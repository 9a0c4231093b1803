import { Rocket } from 'lucide';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';
import { minorHeading, muted, tightStack } from '#ui/theme/utilities.css.ts';
import type { Located } from '../../server/locate.ts';
import type { Release } from '../../server/publishing.ts';
import { Action } from '../blocks/Action.tsx';
import * as styles from '../blocks/blocks.css.ts';
import { listUnsaved } from '../blocks/unsaved.ts';
import { Alert, Failure, Problems } from '../blocks/Problems.tsx';
import { Screen } from '../blocks/Screen.tsx';
import { useTask } from '../blocks/useTask.ts';
import { summary } from '../form/form.css.ts';
import { call, type Result } from '../server.ts';
import { describeChange, say } from '../words.ts';
import { CommitForm } from './CommitForm.tsx';

function LaunchList(): ReactNode {
  const [list, setList] = useState<Located[]>();
  const task = useTask();
  const load = useEffectEvent(() => task.run(async () => setList(await call('launchList', {}))));
  useEffect(() => load(), []);
  const [errors = [], warnings = []] = ['error', 'warning'].map((wanted) =>
    list?.filter(({ severity }) => severity === wanted),
  );
  return (
    <section className={styles.card}>
      <h2 className={minorHeading}>{say('publish.launchList')}</h2>
      <output>
        {list
          ? say('publish.errors', { count: errors.length })
          : task.isBusy && say('publish.checking')}
      </output>
      <Failure error={task.error} />
      <Problems problems={errors} />
      {warnings.length > 0 && (
        <details>
          <summary className={summary}>
            {say('publish.warnings', { count: warnings.length })}
          </summary>
          <Problems problems={warnings} />
        </details>
      )}
    </section>
  );
}

export function PublishScreen(): ReactNode {
  const { changes, checkout } = useLoaderData<Result<'unpublished'>>();
  const [release, setRelease] = useState<Release>();
  const [unsaved] = useState(listUnsaved);
  const task = useTask();
  const sentences = changes.map(describeChange);
  async function publish(): Promise<void> {
    setRelease(undefined);
    setRelease(await call('release', {}));
  }
  return (
    <Screen title={say('publish.title')} intro={say('publish.intro')}>
      <LaunchList />
      <section className={styles.card}>
        <h2 className={minorHeading}>{say('publish.changes')}</h2>
        <p className={muted}>
          {say(
            sentences.length === 0
              ? 'publish.noChanges'
              : checkout
                ? 'publish.sinceCommit'
                : 'publish.sinceRelease',
          )}
        </p>
        {sentences.length > 0 && (
          <ul className={tightStack}>
            {sentences.map((sentence, at) => (
              <li key={at}>{sentence}</li>
            ))}
          </ul>
        )}
        {unsaved.length > 0 && (
          <p>{say('publish.drafts', { titles: unsaved.map(({ title }) => title).join(', ') })}</p>
        )}
      </section>
      <section className={styles.card}>
        <h2 className={minorHeading}>{say('publish.release')}</h2>
        <Action
          look="primary"
          icon={Rocket}
          label={say('publish.publish')}
          onClick={() => task.run(publish)}
        />
        <output>
          {task.isBusy && say('publish.building')}
          {release?.isBuilt &&
            say(checkout ? 'publish.builtForGit' : 'publish.built', { folder: release.folder })}
        </output>
        <Failure error={task.error} />
        {release?.isBuilt === false && (
          <Alert title={say('publish.refused')} cause={release}>
            <pre className={styles.printed}>{release.output}</pre>
          </Alert>
        )}
        {release?.isBuilt && checkout && <CommitForm checkout={checkout} sentences={sentences} />}
      </section>
    </Screen>
  );
}
