import { Info } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import * as styles from './Notice.css.ts';
import { tightStack } from './theme/utilities.css.ts';

export function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.notice}>
      <Icon shape={Info} className={styles.icon} />
      <div className={tightStack}>{children}</div>
    </div>
  );
}
