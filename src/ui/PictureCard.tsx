import type { ReactNode } from 'react';
import type { Picture as PictureData } from '#schema/picture.ts';
import * as styles from './PictureCard.css.ts';
import { Picture } from './Picture.tsx';

type Props = { picture: PictureData; footer?: ReactNode; children: ReactNode };

export function PictureCard({ picture, footer, children }: Props): ReactNode {
  return (
    <li className={styles.card}>
      <div className={styles.picture}>
        <Picture picture={picture} shape="card" />
      </div>
      <div className={styles.words}>{children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </li>
  );
}
