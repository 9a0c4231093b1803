import { Copy, PenLine, Plus, Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Link, useLoaderData, useParams, useRevalidator } from 'react-router-dom';
import { Notice } from '#ui/Notice.tsx';
import { tag } from '#ui/Tag.css.ts';
import { row } from '#ui/theme/utilities.css.ts';
import type { Listed } from '../../server/lists.ts';
import { interfaceCollection } from '../../shared/fields.ts';
import { Action, ActionLink } from '../blocks/Action.tsx';
import { Bar } from '../blocks/Bar.tsx';
import * as styles from '../blocks/blocks.css.ts';
import { Mover } from '../blocks/Mover.tsx';
import { report } from '../blocks/news.ts';
import { Failure } from '../blocks/Problems.tsx';
import { Screen } from '../blocks/Screen.tsx';
import { useTask } from '../blocks/useTask.ts';
import { call } from '../server.ts';
import { newUrl, placeUrl } from '../urls.ts';
import { placeName, recordNoun, say, sectionName } from '../words.ts';
import { DeleteDialog, RenameDialog } from './record-dialogs.tsx';

export function ListScreen(): ReactNode {
  const records = useLoaderData<Listed[]>();
  const { collection = '', list } = useParams();
  const section = { collection, list };
  const { revalidate } = useRevalidator();
  const task = useTask();
  const [asking, setAsking] = useState<{ Dialog: typeof RenameDialog; record: Listed }>();
  // The code names the interface's texts, so none can be added or taken away.
  const isFixed = collection === interfaceCollection;

  async function finish(text: string, save: number | undefined): Promise<void> {
    await revalidate();
    setAsking(undefined);
    report(text, save);
  }
  async function move({ key }: Listed, at: number, to: number): Promise<void> {
    const save = await call('move', { place: { ...section, key }, by: to - at });
    await revalidate();
    report(say('list.moved', { position: to + 1, total: records.length }), save);
  }

  return (
    <Screen title={sectionName(section)} parent={{ to: '/', name: say('menu.content') }}>
      {!isFixed && (
        <ActionLink
          to={newUrl(section)}
          look="primary"
          icon={Plus}
          label={say('list.new', { noun: recordNoun(section) })}
        />
      )}
      <Failure error={task.error} />
      {records.length === 0 ? (
        <Notice>{say('list.empty')}</Notice>
      ) : (
        <ol className={styles.rows}>
          {records.map((record, at) => {
            const place = { ...section, key: record.key };
            const subject = placeName(place, record.title);
            return (
              <li key={record.key} className={styles.entry}>
                <div className={styles.entryText}>
                  <div className={row}>
                    <Link to={placeUrl(place)} className={styles.entryLink}>
                      {subject}
                    </Link>
                    {record.isDraft && <span className={tag}>{say('list.draft')}</span>}
                    {record.isSample && <span className={tag}>{say('list.sample')}</span>}
                  </div>
                </div>
                {!isFixed && (
                  <div className={styles.actions}>
                    <Mover
                      subject={subject}
                      at={at}
                      total={records.length}
                      onMove={(to) => task.run(() => move(record, at, to))}
                    />
                    <ActionLink
                      to={newUrl(section, record.key)}
                      look="compact"
                      icon={Copy}
                      label={say('list.copy')}
                      subject={subject}
                    />
                    <Action
                      look="compact"
                      icon={PenLine}
                      label={say('list.rename')}
                      subject={subject}
                      onClick={() => setAsking({ Dialog: RenameDialog, record })}
                    />
                    <Action
                      look="compact"
                      icon={Trash2}
                      label={say('list.delete')}
                      subject={subject}
                      onClick={() => setAsking({ Dialog: DeleteDialog, record })}
                    />
                  </div>
                )}
              </li>
            );
          })}
        </ol>
      )}
      <Bar />
      {asking && (
        <asking.Dialog
          place={{ ...section, key: asking.record.key }}
          title={asking.record.title}
          onClose={() => setAsking(undefined)}
          onDone={finish}
        />
      )}
    </Screen>
  );
}
