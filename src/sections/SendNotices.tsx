import { useSyncExternalStore, type ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { focusHeading } from '#ui/focus.ts';
import { createStore } from '#ui/store.ts';
import { buttons } from '#ui/theme/utilities.css.ts';
import type { SendResult } from './contact/draft.ts';
import * as styles from './SendNotices.css.ts';

type SendNotice = { id: number; result: SendResult; formUrl: string };

const none: SendNotice[] = [];
const notices = createStore(none);

/** A later word on the same send replaces the earlier one. */
export function showSendNotice(notice: SendNotice): void {
  notices.set([...notices.get().filter(({ id }) => id !== notice.id), notice]);
}

export function clearSendNotices(formUrl: string): void {
  notices.set(notices.get().filter((notice) => notice.formUrl !== formUrl));
}

function keepRoom(): () => void {
  const { classList } = document.documentElement;
  classList.add(styles.room);
  return () => classList.remove(styles.room);
}

/** Tells a visitor who has left the form how its send ended. It takes no focus: they are busy. */
export function SendNotices(): ReactNode {
  const shown = useSyncExternalStore(notices.subscribe, notices.get, () => none);
  if (shown.length === 0) return null;

  function dismiss(notice: SendNotice): void {
    // The button is about to go, and would take the focus with it.
    focusHeading();
    notices.set(shown.filter((each) => each !== notice));
  }

  return (
    <div ref={keepRoom} className={styles.notices}>
      {shown.map((notice) => (
        <div
          key={`${notice.id} ${notice.result}`}
          role="alert"
          data-widget="send-notice"
          className={styles.notice}
        >
          <Text as="p" id={`common:sending.${notice.result}`} />
          <div className={buttons}>
            {notice.result !== 'sent' && (
              <ButtonLink to={notice.formUrl} label="common:sending.back" />
            )}
            <Button
              look="secondary"
              label="common:loading.dismiss"
              onClick={() => dismiss(notice)}
            />
          </div>
        </div>
      ))}
    </div>
  );
}
