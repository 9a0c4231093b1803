import type { ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { networkIcons } from '#sections/network-icons.ts';
import { useSite } from '#sections/site.ts';
import { look } from '#ui/Button.css.ts';
import { Icon } from '#ui/Icon.tsx';
import { NewTabLink } from '#ui/NewTabLink.tsx';
import * as styles from './SocialLinks.css.ts';

export function SocialLinks(): ReactNode {
  const { social } = useSite();
  if (social.length === 0) return null;
  return (
    <ul className={styles.list}>
      {social.map(({ network, url }) => (
        <li key={url}>
          <NewTabLink href={url} className={look.icon}>
            <Icon shape={networkIcons[network]} />
            <Text id={`common:social.${network}`} className={styles.label} />
          </NewTabLink>
        </li>
      ))}
    </ul>
  );
}
