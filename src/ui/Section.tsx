import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { entranceMs } from '#schema/constants.ts';
import type { Picture as PictureData } from '#schema/page-data.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { classes } from './classes.ts';
import { FirstScreenFirst } from './FirstScreenFirst.tsx';
import { Island } from './Island.tsx';
import { Picture } from './Picture.tsx';
import { Paragraphs } from './Prose.tsx';
import * as styles from './Section.css.ts';
import { lead, stack } from './theme/utilities.css.ts';

export type Tone = keyof typeof styles.tone;

type Props = {
  title?: TextKey;
  intro?: TextKey;
  tone?: Tone;
  /** On a wide screen, sets the heading beside the content in place of above it. */
  beside?: boolean;
  /** Stands under the heading and its intro. */
  aside?: ReactNode;
  id?: string;
  className?: string;
  children?: ReactNode;
};

export function SectionTitle({ id }: { id: TextKey }): ReactNode {
  return <Text as="h2" id={id} className={styles.title} />;
}

export function Section(props: Props): ReactNode {
  const { title, intro, tone = 'page', beside, aside, id, className, children } = props;
  return (
    <section id={id} className={classes(styles.tone[tone], className)}>
      <div
        className={classes(styles.body, beside && styles.beside)}
        data-entrance={entranceMs.section}
      >
        {title && (
          <div className={styles.heading}>
            <SectionTitle id={title} />
            {intro && <Paragraphs id={intro} className={lead} />}
            {aside}
          </div>
        )}
        <FirstScreenFirst>
          <Island>{children}</Island>
        </FirstScreenFirst>
      </div>
    </section>
  );
}

type SplitProps = { picture: PictureData; pictureFirst?: boolean; children: ReactNode };

/** Words beside a picture. */
export function Split({ picture, pictureFirst, children }: SplitProps): ReactNode {
  return (
    <div className={styles.split}>
      <div className={stack}>{children}</div>
      <div className={pictureFirst ? styles.first : styles.last} data-entrance={entranceMs.row}>
        <Picture picture={picture} />
      </div>
    </div>
  );
}

type ScrollPanelProps = { label: TextKey; children: ReactNode };

/** One element that scrolls inside the page. It has a name and takes focus, so that keys can scroll it. */
export function ScrollPanel({ label, children }: ScrollPanelProps): ReactNode {
  const { t } = useTranslation();
  return (
    <section aria-label={t(label)} tabIndex={0} className={styles.axis.block}>
      {children}
    </section>
  );
}
