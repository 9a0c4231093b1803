import { X } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Dialog } from '#ui/Dialog.tsx';
import { focusHeading } from '#ui/focus.ts';
import { stack } from '#ui/theme/utilities.css.ts';
import { asTextKey, say, type Word } from '../words.ts';
import { Action } from './Action.tsx';

type Props = {
  heading: Word;
  onClose: () => void;
  onSubmit?: () => void;
  /** Runs once it has closed, and the focus is back. */
  onClosed?: () => void;
  children: ReactNode;
};

/** Open for as long as it is drawn. */
export function Modal({ heading, onClose, onSubmit, onClosed, children }: Props): ReactNode {
  const [opener] = useState(() => document.activeElement);
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={asTextKey(heading)}
      placement="centre"
      closer={<Action look="icon" icon={X} label={say('close')} />}
      onCloseAutoFocus={(event) => {
        event.preventDefault();
        if (opener instanceof HTMLElement && opener.isConnected) opener.focus();
        else focusHeading();
        onClosed?.();
      }}
    >
      <form
        className={stack}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          // React would pass it on to the form that opened the dialog.
          event.stopPropagation();
          onSubmit?.();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
