import { Search } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { anchors } from '#schema/constants.ts';
import { Text } from '#i18n/Text.tsx';
import { look } from '#ui/Button.css.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Icon } from '#ui/Icon.tsx';
import { Island } from '#ui/Island.tsx';
import { visuallyHidden } from '#ui/theme/utilities.css.ts';
import { DesktopMenu } from './DesktopMenu.tsx';
import { Hamburger } from './Hamburger.tsx';
import * as styles from './Header.css.ts';
import { Logo } from './Logo.tsx';
import { useScrolled } from './ScrollToTop.tsx';

export function SkipLink(): ReactNode {
  return (
    <a href={`#${anchors.main}`} className={styles.skipLink}>
      <Text id="common:nav.skip" />
    </a>
  );
}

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
      <Island>
        <DesktopMenu />
      </Island>
      <div className={styles.actions}>
        <Link to="/search" className={look.icon}>
          <Icon shape={Search} />
          <Text id="common:nav.search" className={visuallyHidden} />
        </Link>
        <ButtonLink to="/contact" label="common:actions.contactUs" className={styles.contact} />
        <Hamburger />
      </div>
    </Bar>
  );
}
