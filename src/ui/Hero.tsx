import type { ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { classes } from './classes.ts';
import * as styles from './Hero.css.ts';
import { lead } from './theme/utilities.css.ts';

type Props = {
  /** A text, or a heading's content where one text is not enough. */
  title: TextKey | { content: ReactNode };
  intro?: TextKey;
  /** Stands above the heading. */
  kicker?: ReactNode;
  figure?: ReactNode;
  fullHeight?: boolean;
  children?: ReactNode;
};

/** Opens every page. The header lies over it, so it is always in the brand colour. */
export function Hero({ title, intro, kicker, figure, fullHeight, children }: Props): ReactNode {
  return (
    <div className={styles.hero}>
      <div
        className={classes(
          styles.body,
          !!figure && styles.withFigure,
          fullHeight && styles.fullHeight,
        )}
      >
        <div className={styles.words}>
          {kicker}
          <h1 tabIndex={-1}>{typeof title === 'string' ? <Text id={title} /> : title.content}</h1>
          {intro && <Text as="p" id={intro} className={lead} />}
          {children}
        </div>
        {figure && <div className={styles.figure}>{figure}</div>}
      </div>
      <div className={styles.hem} />
    </div>
  );
}
