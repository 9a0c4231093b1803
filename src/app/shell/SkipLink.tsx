import type { ReactNode } from 'react';
import { anchors } from '#schema/constants.ts';
import { Text } from '#i18n/Text.tsx';
import * as styles from './SkipLink.css.ts';

export function SkipLink(): ReactNode {
  return (
    <a href={`#${anchors.main}`} className={styles.skipLink}>
      <Text id="common:nav.skip" />
    </a>
  );
}
