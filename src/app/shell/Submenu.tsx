import * as Accordion from '@radix-ui/react-accordion';
import { ChevronDown } from 'lucide';
import { use, type ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import type { NamedLink } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { Icon } from '#ui/Icon.tsx';
import { CurrentPathContext } from '../routing/current-path.ts';
import { chevron, subItem } from './menu.css.ts';
import { MenuLink } from './MenuLink.tsx';
import { holdsCurrent } from './menus.ts';
import * as styles from './Submenu.css.ts';

type Props = { name: TextKey; links: NamedLink[]; onChoose: () => void };

export function Submenu({ name, links, onChoose }: Props): ReactNode {
  const current = holdsCurrent(links, use(CurrentPathContext));
  return (
    <Accordion.Item asChild value={name} data-widget="submenu">
      <li>
        <Accordion.Trigger className={styles.button} aria-current={current || undefined}>
          <Text id={name} />
          <Icon shape={ChevronDown} className={chevron} />
        </Accordion.Trigger>
        {/* A few links in a menu are no landmark, as Radix would make them. */}
        <Accordion.Content role={undefined} aria-labelledby={undefined}>
          <ul className={styles.list}>
            {links.map((link) => (
              <li key={link.path}>
                <MenuLink link={link} className={subItem} onClick={onChoose} />
              </li>
            ))}
          </ul>
        </Accordion.Content>
      </li>
    </Accordion.Item>
  );
}
