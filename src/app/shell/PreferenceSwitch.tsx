import type { ReactNode } from 'react';
import type { IconShape } from '#schema/picture.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { Icon } from '#ui/Icon.tsx';
import { usePreference, type Preference } from '#ui/preferences.ts';
import * as styles from './PreferenceSwitch.css.ts';

type Props = { preference: Preference; label: TextKey; icon: IconShape; widget: string };

export function PreferenceSwitch({ preference, label, icon, widget }: Props): ReactNode {
  const on = usePreference(preference);
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      className={styles.button}
      data-widget={widget}
      onClick={() => preference.set(!on)}
    >
      <Icon shape={icon} />
      <Text id={label} className={styles.label} />
      <span className={styles.track} />
    </button>
  );
}
