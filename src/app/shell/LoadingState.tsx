import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useNavigation } from 'react-router-dom';
import { Text } from '#i18n/Text.tsx';
import { CallUs } from '#sections/CallUs.tsx';
import { Button } from '#ui/Button.tsx';
import { focusHeading } from '#ui/focus.ts';
import { createStore } from '#ui/store.ts';
import { buttons } from '#ui/theme/utilities.css.ts';
import * as styles from './LoadingState.css.ts';

type Choices = { retry: () => void; dismiss: () => void };

const waiting = createStore<Choices | undefined>(undefined);

/** For a loader: shows the notice until the visitor tries again, or the navigation is called off. */
export function showOfflineNotice({ retry, dismiss }: Choices, signal: AbortSignal): void {
  signal.addEventListener('abort', () => waiting.set(undefined));
  waiting.set({
    dismiss,
    retry() {
      waiting.set(undefined);
      retry();
    },
  });
}

const takeFocus = (button: HTMLButtonElement | null): void => button?.focus();

function OfflineNotice({ retry, dismiss }: Choices): ReactNode {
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
      <CallUs />
      <div className={buttons}>
        <Button ref={takeFocus} label="common:loading.retry" onClick={() => close(retry)} />
        <Button look="secondary" label="common:loading.dismiss" onClick={() => close(dismiss)} />
      </div>
    </dialog>
  );
}

/** Shows that the next page is on its way, or that the visitor is offline. */
export function LoadingState(): ReactNode {
  const choices = useSyncExternalStore(waiting.subscribe, waiting.get, () => undefined);
  const { state } = useNavigation();
  if (choices) return <OfflineNotice {...choices} />;
  return state === 'loading' && <div className={styles.progress} />;
}
