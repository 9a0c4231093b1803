import * as Radix from '@radix-ui/react-tabs';
import { useId, useState, type ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { useLocale } from '#i18n/locale.ts';
import { Text } from '#i18n/Text.tsx';
import { useText } from '#i18n/useText.ts';
import { choice } from './Button.css.ts';
import { classes } from './classes.ts';
import { Collapsible } from './Collapsible.tsx';
import * as styles from './Tabs.css.ts';
import { needsScripts, row, withoutScripts } from './theme/utilities.css.ts';

export type Tab = { name: TextKey; render: (shown: boolean) => ReactNode };

export function Tabs({ label, tabs }: { label: TextKey; tabs: Tab[] }): ReactNode {
  const [chosen, setChosen] = useState<string>(tabs[0]?.name ?? '');
  const { t } = useText();
  const id = useId();
  return (
    <Radix.Root
      value={chosen}
      onValueChange={setChosen}
      dir={useLocale().language.direction}
      data-widget="tabs"
    >
      <Radix.List aria-label={t(label)} className={classes(row, needsScripts)}>
        {tabs.map(({ name }, position) => (
          <Radix.Trigger
            key={name}
            value={name}
            id={`${id}-tab-${position}`}
            aria-controls={`${id}-panel-${position}`}
            className={choice}
            // Radix listens for the mouse going down, which voice control and replayed clicks skip.
            onClick={() => setChosen(name)}
          >
            <Text id={name} />
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map(({ name, render }, position) => (
        <Collapsible
          key={name}
          role={chosen === name ? 'tabpanel' : undefined}
          id={`${id}-panel-${position}`}
          aria-labelledby={chosen === name ? `${id}-tab-${position}` : undefined}
          open={chosen === name}
          onFound={() => setChosen(name)}
        >
          <div className={styles.panel}>
            <Text as="h3" id={name} className={withoutScripts} />
            {render(chosen === name)}
          </div>
        </Collapsible>
      ))}
    </Radix.Root>
  );
}
