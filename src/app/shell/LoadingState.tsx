import type { ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { Button } from '#ui/Button.tsx';
import { row } from '#ui/theme/utilities.css.ts';
import type { Loading } from '../routing/useLinks.ts';
import * as styles from './LoadingState.css.ts';

const takeFocus = (button: HTMLButtonElement | null): void => button?.focus();

/** Shows that the next page is on its way, or that the line is down. */
export function LoadingState({ loading }: { loading: Loading }): ReactNode {
  if (loading.state !== 'failed') {
    return loading.state === 'pending' && <div className={styles.progress} />;
  }
  return (
    <div
      role="alertdialog"
      aria-labelledby="loading-failed"
      className={styles.failure}
      data-widget="loading-failed"
    >
      <Text as="p" htmlId="loading-failed" id="common:loading.failed" />
      <div className={row}>
        <Button ref={takeFocus} label="common:loading.retry" onClick={loading.retry} />
        <Button look="secondary" label="common:loading.dismiss" onClick={loading.dismiss} />
      </div>
    </div>
  );
}
