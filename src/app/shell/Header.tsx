import { Search } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from '#i18n/Link.tsx';
import { Text } from '#i18n/Text.tsx';
import { look } from '#ui/Button.css.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Icon } from '#ui/Icon.tsx';
import { visuallyHidden } from '#ui/theme/utilities.css.ts';
import { DesktopMenu } from './DesktopMenu.tsx';
import { Hamburger } from './Hamburger.tsx';
import * as styles from './Header.css.ts';
import { Logo } from './Logo.tsx';
import { links } from './menus.ts';
import { useScrolled } from './useScrolled.ts';

function Bar({ children }: { children: ReactNode }): ReactNode {
  return (
    <header className={styles.header} data-scrolled={useScrolled()}>
      <div className={styles.row}>{children}</div>
    </header>
  );
}

export function Header(): ReactNode {
  return (
    <Bar>
      <Logo />
      <DesktopMenu />
      <div className={styles.actions}>
        <Link to={links.search.path} className={look.icon}>
          <Icon shape={Search} />
          <Text id={links.search.name} className={visuallyHidden} />
        </Link>
        <ButtonLink
          to={links.contact.path}
          label="common:actions.contactUs"
          className={styles.contact}
        />
        <Hamburger />
      </div>
    </Bar>
  );
}
