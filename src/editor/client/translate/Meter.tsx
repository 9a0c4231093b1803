import type { ReactNode } from 'react';
import { small } from '#ui/theme/utilities.css.ts';
import type { Counts } from '../../server/languages.ts';
import { say } from '../words.ts';
import * as styles from './translate.css.ts';

export function Meter({
  counts: { translated, missing, outdated },
}: {
  counts: Counts;
}): ReactNode {
  const total = translated + missing + outdated;
  return (
    <div className={styles.meter}>
      <p className={small}>
        {say('translate.progress', { translated, total })}{' '}
        {outdated > 0 && say('translate.outdatedCount', { count: outdated })}
      </p>
      <div className={styles.track}>
        <div className={styles.done} style={{ inlineSize: `${(100 * translated) / total}%` }} />
      </div>
    </div>
  );
}
