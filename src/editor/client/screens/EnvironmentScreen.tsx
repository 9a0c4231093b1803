import type { ReactNode } from 'react';
import { minorHeading, stack } from '#ui/theme/utilities.css.ts';
import * as styles from '../blocks/blocks.css.ts';
import { Screen } from '../blocks/Screen.tsx';
import { say } from '../words.ts';

export function EnvironmentScreen(): ReactNode {
  return (
    <Screen
      title={say('environment.title')}
      intro={say('environment.intro')}
      parent={{ to: '/publish', name: say('publish.title') }}
    >
      {(['file', 'url', 'email'] as const).map((part) => (
        <section key={part} className={styles.card}>
          <h2 className={minorHeading}>{say(`environment.${part}.title`)}</h2>
          <ol className={stack}>
            {say(`environment.${part}.steps`)
              .split('\n')
              .map((step) => (
                <li key={step}>{step}</li>
              ))}
          </ol>
        </section>
      ))}
    </Screen>
  );
}
