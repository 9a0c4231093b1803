import type { ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { Section, SectionTitle } from '#ui/Section.tsx';
import { lead, muted, stack, tightStack } from '#ui/theme/utilities.css.ts';
import * as styles from './Leadership.css.ts';

export function Leadership(): ReactNode {
  return (
    <Section tone="band">
      <div className={styles.layout}>
        <div className={stack}>
          <SectionTitle id="home:leadership.title" />
          <Text as="p" id="home:leadership.body" className={lead} />
        </div>
        <p className={tightStack}>
          <Text id="home:leadership.figure" className={styles.figure} />{' '}
          <Text id="home:leadership.figureLabel" className={muted} />
        </p>
      </div>
    </Section>
  );
}
