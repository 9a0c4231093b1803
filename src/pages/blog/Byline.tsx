import type { ReactNode } from 'react';
import type { ArticleSummary } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { Time } from '#ui/Time.tsx';
import * as styles from './Byline.css.ts';

export function Byline({ article }: { article: ArticleSummary }): ReactNode {
  return (
    <p className={styles.byline}>
      <Text id={article.category.name} className={styles.category} />{' '}
      <Time moment={article.published} />
    </p>
  );
}
