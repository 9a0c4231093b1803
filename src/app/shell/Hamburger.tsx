import { Menu } from 'lucide';
import { cloneElement, use, useEffect, useRef, useState, type ReactNode } from 'react';
import { anchors } from '#schema/constants.ts';
import { Text } from '#i18n/Text.tsx';
import { look } from '#ui/Button.css.ts';
import { IconButton } from '#ui/Button.tsx';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/Icon.tsx';
import { orGiveUp, savesData, whenIdle } from '#ui/on-demand.ts';
import { visuallyHidden } from '#ui/theme/utilities.css.ts';
import { useHydrated } from '#ui/useHydrated.ts';
import * as styles from './Header.css.ts';
import { CurrentPageContext } from './MenuLink.tsx';

type MenuModule = typeof import('./MobileMenu.tsx');

let fetched: MenuModule | undefined;

const load = async (): Promise<MenuModule | undefined> =>
  (fetched ??= await orGiveUp(import('./MobileMenu.tsx')));

/** Opens the mobile menu. Until it can, it leads to the footer, which has the same links. */
export function Hamburger(): ReactNode {
  const hydrated = useHydrated();
  const [menu, setMenu] = useState<MenuModule>();
  const [open, setOpen] = useState(false);
  // It closes when another page comes, by Back or from a link that was slow.
  const page = use(CurrentPageContext);
  const [lastPage, setLastPage] = useState(page);
  if (page !== lastPage) {
    setLastPage(page);
    setOpen(false);
  }
  const button = useRef<HTMLButtonElement>(null);
  const link = useRef<HTMLAnchorElement>(null);
  const linkHadFocus = useRef(false);

  useEffect(() => {
    if (link.current) linkHadFocus.current = document.activeElement === link.current;
    else if (linkHadFocus.current) button.current?.focus();
  }, [hydrated]);

  useEffect(() => {
    whenIdle(() => {
      // A browser remembers an import that failed, so none is tried ahead of need while offline.
      if (button.current?.offsetParent && navigator.onLine && !savesData()) void load();
    });
  }, []);

  async function show(): Promise<void> {
    // With no wait, React opens it within the click, and not a frame or two later.
    const loaded = fetched ?? (await load());
    if (!loaded) return location.assign(`#${anchors.footerNavigation}`);
    setMenu(loaded);
    setOpen(true);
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
  const trigger = (
    <IconButton
      ref={button}
      icon={Menu}
      label="common:nav.menu"
      className={styles.hamburger}
      data-widget="mobile-menu-button"
      aria-haspopup="dialog"
      aria-expanded={open}
    />
  );
  if (menu) return <menu.MobileMenu trigger={trigger} open={open} onOpenChange={setOpen} />;
  // Radix's own trigger comes with the menu's code, and takes over from this one as it opens.
  return cloneElement(trigger, { onPointerDown: () => void load(), onClick: () => void show() });
}
