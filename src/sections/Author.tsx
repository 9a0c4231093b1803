import type { ReactNode } from 'react';
import type { TestimonialView } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { Picture } from '#ui/Picture.tsx';
import { SampleTag } from '#ui/Tag.tsx';
import { small } from '#ui/theme/utilities.css.ts';
import * as styles from './Author.css.ts';

/** Who gave a testimonial. Its children are the name, in the element that the page needs. */
export function Author({ of, children }: { of: TestimonialView; children: ReactNode }): ReactNode {
  return (
    <div className={styles.author}>
      <Picture picture={of.picture} shape="emblem" />
      <div>
        {children}
        <p className={styles.details}>
          <Text id={of.track} className={small} /> <SampleTag of={of} />
        </p>
      </div>
    </div>
  );
}
