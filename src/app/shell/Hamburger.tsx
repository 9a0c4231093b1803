import { Menu } from 'lucide';
import { use, useEffect, useRef, useState, type ReactNode } from 'react';
import { anchors } from '#schema/constants.ts';
import { Text } from '#i18n/Text.tsx';
import { look } from '#ui/Button.css.ts';
import { IconButton } from '#ui/Button.tsx';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/Icon.tsx';
import { visuallyHidden } from '#ui/theme/utilities.css.ts';
import { useHydrated } from '#ui/useHydrated.ts';
import { useOnDemand } from '#ui/useOnDemand.ts';
import { CurrentPathContext } from '../routing/current-path.ts';
import * as styles from './Header.css.ts';

const importMenu = (): Promise<typeof import('./MobileMenu.tsx')> => import('./MobileMenu.tsx');

/** Opens the mobile menu. Until it can, it leads to the footer, which has the same links. */
export function Hamburger(): ReactNode {
  const hydrated = useHydrated();
  const [menu, load] = useOnDemand(importMenu);
  const [open, setOpen] = useState(false);
  // It closes when another page comes, by Back or from a link that was slow.
  const path = use(CurrentPathContext);
  const [lastPath, setLastPath] = useState(path);
  if (path !== lastPath) {
    setLastPath(path);
    setOpen(false);
  }
  const button = useRef<HTMLButtonElement>(null);
  const link = useRef<HTMLAnchorElement>(null);
  const linkHadFocus = useRef(false);

  useEffect(() => {
    if (link.current) linkHadFocus.current = document.activeElement === link.current;
    else if (linkHadFocus.current) button.current?.focus();
  }, [hydrated]);

  async function show(): Promise<void> {
    if (await load()) setOpen(true);
    else location.assign(`#${anchors.footerNavigation}`);
  }

  if (!hydrated) {
    return (
      <a
        ref={link}
        href={`#${anchors.footerNavigation}`}
        className={classes(look.icon, styles.hamburger)}
        data-widget="mobile-menu-button"
      >
        <Icon shape={Menu} />
        <Text id="common:nav.menu" className={visuallyHidden} />
      </a>
    );
  }
  return (
    <>
      <IconButton
        ref={button}
        icon={Menu}
        label="common:nav.menu"
        className={styles.hamburger}
        data-widget="mobile-menu-button"
        aria-haspopup="dialog"
        aria-expanded={open}
        onPointerDown={() => void load()}
        onClick={() => void show()}
      />
      {open && menu && <menu.MobileMenu opener={button} onClose={() => setOpen(false)} />}
    </>
  );
}
