import { Moon, Pause } from 'lucide';
import type { ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { useText } from '#i18n/useText.ts';
import { useSite } from '#sections/site.ts';
import { darkTheme, motionStopped } from '#ui/preferences.ts';
import { LanguageSwitcher } from './LanguageSwitcher.tsx';
import { PreferenceSwitch } from './PreferenceSwitch.tsx';
import * as styles from './UtilityBar.css.ts';

export function UtilityBar({ mostlyUntranslated }: { mostlyUntranslated: boolean }): ReactNode {
  const { language, languages } = useSite();
  const { t } = useText();
  return (
    <section aria-label={t('common:preferences.label')} className={styles.bar}>
      <div className={styles.controls}>
        {languages.length > 1 && <LanguageSwitcher />}
        <div className={styles.switches}>
          <PreferenceSwitch
            preference={darkTheme}
            icon={Moon}
            label="common:preferences.darkTheme"
            widget="theme-switch"
          />
          <PreferenceSwitch
            preference={motionStopped}
            icon={Pause}
            label="common:preferences.stopMotion"
            widget="motion-switch"
          />
        </div>
      </div>
      {mostlyUntranslated && (
        <Text as="p" id="common:preferences.untranslated" className={styles.note} />
      )}
      {language.unreviewed && (
        <Text as="p" id="common:preferences.unreviewed" className={styles.note} />
      )}
    </section>
  );
}
