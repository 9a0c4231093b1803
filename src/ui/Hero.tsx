import { ArrowLeft } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { NamedLink, Picture as PictureData } from '#schema/page-data.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { classes } from './classes.ts';
import * as styles from './Hero.css.ts';
import { Icon } from './Icon.tsx';
import { Island } from './Island.tsx';
import { Picture } from './Picture.tsx';
import { lead } from './theme/utilities.css.ts';

type Props = {
  /** A text, or a heading's content where one text is not enough. */
  title: TextKey | { content: ReactNode };
  intro?: TextKey;
  /** Stands above the heading. */
  kicker?: ReactNode;
  /** The list that this page belongs to, as a link above the heading. */
  parent?: NamedLink;
  picture?: PictureData;
  /** Stands in place of a picture. */
  figure?: ReactNode;
  fullHeight?: boolean;
  children?: ReactNode;
};

/** Opens every page. It continues the header, so it is always in the brand colour. */
export function Hero(props: Props): ReactNode {
  const { title, intro, kicker, parent, picture, fullHeight, children } = props;
  const figure = picture ? <Picture picture={picture} eager /> : props.figure;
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
          {parent && (
            <Link to={parent.path} className={styles.parent}>
              <Icon shape={ArrowLeft} directional />
              <Text id={parent.name} />
            </Link>
          )}
          <h1>{typeof title === 'string' ? <Text id={title} /> : title.content}</h1>
          {intro && <Text as="p" id={intro} className={lead} />}
          <Island>{children}</Island>
        </div>
        {figure && <div className={styles.figure}>{figure}</div>}
      </div>
      <div className={styles.hem} />
    </div>
  );
}
