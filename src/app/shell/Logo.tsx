import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Text } from '#i18n/Text.tsx';
import { useSite } from '#sections/site.ts';
import { Picture } from '#ui/Picture.tsx';
import { bridgeMark } from '#ui/theme/logo-mark.ts';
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
        <svg
          viewBox="3 5 26 26"
          width="1.2em"
          height="1.2em"
          fill="none"
          stroke="currentColor"
          aria-hidden="true"
          className={styles.mark}
        >
          <path d={bridgeMark} />
        </svg>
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
