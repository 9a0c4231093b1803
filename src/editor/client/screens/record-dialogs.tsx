// What a list asks before it renames or deletes a record.
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Referrer } from '../../server/lists.ts';
import type { Place } from '../../shared/fields.ts';
import { Action } from '../blocks/Action.tsx';
import { Input } from '../blocks/Labelled.tsx';
import { Modal } from '../blocks/Modal.tsx';
import { Failure } from '../blocks/Problems.tsx';
import { useTask } from '../blocks/useTask.ts';
import { call } from '../server.ts';
import { spotUrl } from '../urls.ts';
import { say, spotName } from '../words.ts';
import * as styles from '../blocks/blocks.css.ts';

type Props = {
  place: Place;
  title: string;
  onClose: () => void;
  onDone: (text: string, save: number | undefined) => Promise<void>;
};

export function RenameDialog({ place, title, onClose, onDone }: Props): ReactNode {
  const [to, setTo] = useState(place.key ?? '');
  const task = useTask();
  const rename = async (): Promise<void> =>
    onDone(say('list.renamed', { title, to }), await call('rename', { place, to: to.trim() }));
  return (
    <Modal heading="list.renameTitle" onClose={onClose} onSubmit={() => task.run(rename)}>
      <Input
        label={say('list.newKey', { title })}
        note={say('list.renameNote')}
        input={{ spellCheck: false }}
        value={to}
        onChange={setTo}
      />
      <Failure error={task.error} />
      <Action
        type="submit"
        look="primary"
        label={say(task.isBusy ? 'form.saving' : 'list.rename')}
      />
    </Modal>
  );
}

export function DeleteDialog({ place, title, onClose, onDone }: Props): ReactNode {
  const [referrers, setReferrers] = useState<Referrer[]>();
  const task = useTask();
  const look = useEffectEvent(() =>
    task.run(async () => setReferrers(await call('referrers', { place }))),
  );
  useEffect(() => look(), []);
  const remove = async (): Promise<void> =>
    onDone(say('list.deleted', { title }), await call('delete', { place }));
  return (
    <Modal heading="list.deleteTitle" onClose={onClose} onSubmit={() => task.run(remove)}>
      <output>
        {referrers
          ? say('list.referrers', { title, count: referrers.length })
          : say('list.looking', { title })}
      </output>
      {[true, false].map((goes) => {
        const some = referrers?.filter((referrer) => referrer.goes === goes) ?? [];
        return (
          some.length > 0 && (
            <div key={String(goes)} className={styles.problems}>
              <p>{say(goes ? 'list.takenOut' : 'list.toChange')}</p>
              <ul className={styles.problems}>
                {some.map((spot) => (
                  <li key={spotUrl(spot)}>
                    <Link to={spotUrl(spot)} className={styles.entryLink}>
                      {spotName(spot)}
                    </Link>
                  </li>
                ))}
              </ul>
            </div>
          )
        );
      })}
      <Failure error={task.error} />
      {referrers && (
        <Action type="submit" look="primary" label={say('list.delete')} subject={title} />
      )}
    </Modal>
  );
}
