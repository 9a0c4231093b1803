import type { ReactNode } from 'react';
import type { Picture as PictureData } from '#schema/picture.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { Picture } from '../Picture.tsx';
import { visuallyHidden } from '../theme/utilities.css.ts';
import * as styles from './Thumbnails.css.ts';

export type Thumbnail = { name: TextKey; picture: PictureData };

type Props = { thumbnails: Thumbnail[]; current: number; onChoose: (slide: number) => void };

export function Thumbnails({ thumbnails, current, onChoose }: Props): ReactNode {
  return (
    <div className={styles.thumbnails}>
      {thumbnails.map(({ name, picture }, position) => (
        <button
          key={name}
          type="button"
          aria-current={position === current}
          className={styles.thumbnail}
          onClick={() => onChoose(position)}
        >
          <Picture picture={{ ...picture, alt: undefined }} shape="emblem" />
          <Text
            id="common:widgets.showSlide"
            values={{ subject: <Text id={name} /> }}
            className={visuallyHidden}
          />
        </button>
      ))}
    </div>
  );
}
