import { useState, type ReactNode } from 'react';
import { say } from '../words.ts';
import { Action } from './Action.tsx';
import { Modal } from './Modal.tsx';

export function Discard({ onDiscard }: { onDiscard: () => void }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Action look="compact" label={say('form.discard')} onClick={() => setAsking(true)} />
      {isAsking && (
        <Modal heading="form.discardTitle" onClose={() => setAsking(false)} onSubmit={onDiscard}>
          <p>{say('form.discardText')}</p>
          <Action type="submit" look="primary" label={say('form.discardNow')} />
        </Modal>
      )}
    </>
  );
}
