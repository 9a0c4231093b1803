import type { ReactNode } from 'react';
import type { StandardView } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { Grid } from '#ui/Grid.tsx';
import * as styles from './Standards.css.ts';

export function Standards({ standards }: { standards: StandardView[] }): ReactNode {
  return (
    <Grid columns="badges">
      {standards.map(({ name, subject }) => (
        <li key={name} className={styles.badge}>
          <Text id={name} className={styles.name} />{' '}
          <Text id={subject} className={styles.subject} />
        </li>
      ))}
    </Grid>
  );
}
