import type { ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import * as styles from './Tag.css.ts';

export function Tag({ id }: { id: TextKey }): ReactNode {
  return <Text id={id} className={styles.tag} />;
}

export function SampleTag({ of }: { of: { sample: boolean } }): ReactNode {
  return of.sample && <Tag id="common:widgets.sample" />;
}
