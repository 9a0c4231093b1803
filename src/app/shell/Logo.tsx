import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Text } from '#i18n/Text.tsx';
import { useSite } from '#sections/site.ts';
import { BridgeMark } from '#ui/BridgeMark.tsx';
import { Picture } from '#ui/Picture.tsx';
import { visuallyHidden } from '#ui/theme/utilities.css.ts';
import * as styles from './Logo.css.ts';

export function Logo(): ReactNode {
  const { firm, logo, wordmark, nameSize } = useSite();
  const picture = wordmark ?? logo;
  return (
    <Link to="/" className={styles.logo}>
      {picture ? (
        <Picture picture={picture} shape={wordmark ? 'wordmark' : 'mark'} eager />
      ) : (
        <BridgeMark className={styles.mark} />
      )}
      {!wordmark && (
        <span aria-hidden="true" translate="no" style={{ fontSize: nameSize }}>
          {firm}
        </span>
      )}
      <Text id="common:nav.logo" className={visuallyHidden} />
    </Link>
  );
}
