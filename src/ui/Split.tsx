import type { ReactNode } from 'react';
import { entranceMs } from '#schema/constants.ts';
import type { Picture as PictureData } from '#schema/picture.ts';
import { Picture } from './Picture.tsx';
import * as styles from './Split.css.ts';
import { stack } from './theme/utilities.css.ts';

type Props = { picture: PictureData; pictureFirst?: boolean; children: ReactNode };

/** Words beside a picture. */
export function Split({ picture, pictureFirst, children }: Props): ReactNode {
  return (
    <div className={styles.split}>
      <div className={stack}>{children}</div>
      <div className={pictureFirst ? styles.first : styles.last} data-entrance={entranceMs.row}>
        <Picture picture={picture} />
      </div>
    </div>
  );
}
