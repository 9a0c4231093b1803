import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { Button } from '#ui/Button.tsx';
import { row } from '#ui/theme/utilities.css.ts';
import { focusHeading } from '../routing/focus.ts';
import type { Loading } from '../routing/useLoading.ts';
import * as styles from './LoadingState.css.ts';

const takeFocus = (button: HTMLButtonElement | null): void => button?.focus();

function Failure({ retry, dismiss }: { retry: () => void; dismiss: () => void }): ReactNode {
  const notice = useRef<HTMLDialogElement>(null);
  const [before] = useState(document.activeElement);
  const listening = useRef<AbortController>(undefined);

  function close(action: () => void): void {
    listening.current?.abort();
    if (before instanceof HTMLElement) before.focus();
    // A link in a menu has gone with it.
    if (notice.current?.contains(document.activeElement)) focusHeading();
    action();
  }

  useEffect(() => {
    const { signal } = (listening.current = new AbortController());
    addEventListener('keydown', ({ key }) => key === 'Escape' && close(dismiss), { signal });
    // The notice floats over the page, where it would hide whatever has the focus next.
    const leave = (): unknown => notice.current?.contains(document.activeElement) || dismiss();
    addEventListener('focusin', leave, { signal });
    return () => listening.current?.abort();
  });

  return (
    // No alertdialog: Orca would read one that takes the focus four times.
    <dialog
      ref={notice}
      open
      aria-labelledby="loading-failed"
      className={styles.failure}
      data-widget="loading-failed"
    >
      <Text as="p" htmlId="loading-failed" id="common:loading.failed" />
      <div className={row}>
        <Button ref={takeFocus} label="common:loading.retry" onClick={() => close(retry)} />
        <Button look="secondary" label="common:loading.dismiss" onClick={() => close(dismiss)} />
      </div>
    </dialog>
  );
}

/** Shows that the next page is on its way, or that the line is down. */
export function LoadingState({ loading }: { loading: Loading }): ReactNode {
  if (loading.state === 'failed') return <Failure {...loading} />;
  return loading.state === 'pending' && <div className={styles.progress} />;
}
