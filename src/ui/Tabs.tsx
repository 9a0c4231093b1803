import * as Radix from '@radix-ui/react-tabs';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TextKey } from '#schema/text-keys.ts';
import { Text, useLocale } from '#i18n/Text.tsx';
import { choice } from './Button.css.ts';
import { classes } from './classes.ts';
import { Findable } from './Findable.tsx';
import { useRemembered } from './remembered.ts';
import * as styles from './Tabs.css.ts';
import { needsScripts, row, withoutScripts } from './theme/utilities.css.ts';

export type Tab = { name: TextKey; render: (shown: boolean) => ReactNode };

export function Tabs({ label, tabs }: { label: TextKey; tabs: Tab[] }): ReactNode {
  const [wanted, setChosen] = useRemembered(`tabs ${label}`, '');
  const chosen = (tabs.find(({ name }) => name === wanted) ?? tabs[0])?.name;
  const { t } = useTranslation();
  return (
    <Radix.Root
      value={chosen}
      onValueChange={setChosen}
      dir={useLocale().language.direction}
      data-widget="tabs"
    >
      <Radix.List aria-label={t(label)} className={classes(row, needsScripts)}>
        {tabs.map(({ name }) => (
          <Radix.Trigger
            key={name}
            value={name}
            className={choice}
            // Radix listens for the mouse going down, which voice control and replayed clicks skip.
            onClick={() => name !== chosen && setChosen(name)}
          >
            <Text id={name} />
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map(({ name, render }) => (
        <Radix.Content
          key={name}
          value={name}
          forceMount
          // Tab goes straight to a panel's first control, and a closed panel is nothing to announce.
          tabIndex={undefined}
          {...(chosen !== name && { role: undefined, 'aria-labelledby': undefined })}
        >
          <Findable open={chosen === name} onFound={() => setChosen(name)}>
            <div className={styles.panel}>
              <Text as="h3" id={name} className={withoutScripts} />
              {render(chosen === name)}
            </div>
          </Findable>
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
