import * as Accordion from '@radix-ui/react-accordion';
import { X } from 'lucide';
import { useEffect, useRef, type ReactNode, type RefObject } from 'react';
import type { NamedLink } from '#schema/views.ts';
import { useText } from '#i18n/useText.ts';
import { useSite } from '#sections/site.ts';
import { ButtonLink, IconButton } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { media } from '#ui/theme/conditions.ts';
import { plainList, stack } from '#ui/theme/utilities.css.ts';
import { focusOn } from '../routing/focus.ts';
import { mainItem } from './menu.css.ts';
import { MenuLink } from './MenuLink.tsx';
import { aboutMenu, links, moreMenu } from './menus.ts';
import { Submenu } from './Submenu.tsx';

type Props = { opener: RefObject<HTMLElement | null>; onClose: () => void };

export function MobileMenu({ opener, onClose }: Props): ReactNode {
  const { servicesMenu, language } = useSite();
  const { t } = useText();
  const linkChosen = useRef(false);

  useEffect(() => {
    const wide = matchMedia(media.large);
    wide.addEventListener('change', onClose);
    return () => wide.removeEventListener('change', onClose);
  }, [onClose]);

  function choose(): void {
    linkChosen.current = true;
    onClose();
  }

  function restoreFocus(): void {
    // A page that has just arrived has the focus on its heading.
    if (linkChosen.current || document.activeElement?.matches('h1')) return;
    // A window that has grown shows the desktop menu in the button's place.
    if (matchMedia(media.large).matches) focusOn(document.querySelector('header nav a'));
    else opener.current?.focus();
  }

  const item = (link: NamedLink): ReactNode => (
    <li>
      <MenuLink link={link} className={mainItem} onClick={choose} />
    </li>
  );

  return (
    <Dialog
      title="common:nav.menu"
      placement="side"
      widget="mobile-menu"
      closer={<IconButton icon={X} label="common:nav.closeMenu" onClick={onClose} />}
      onDismiss={onClose}
      onGone={restoreFocus}
    >
      <nav aria-label={t('common:nav.main')} className={stack}>
        <Accordion.Root asChild type="single" collapsible dir={language.direction}>
          <ul className={plainList}>
            {item(links.home)}
            <Submenu
              name="common:nav.services"
              links={[links.allServices, ...servicesMenu.flat()]}
              onChoose={choose}
            />
            {item(links.industries)}
            <Submenu name="common:nav.about" links={aboutMenu} onChoose={choose} />
            {item(links.training)}
            <Submenu name="common:nav.more" links={moreMenu} onChoose={choose} />
          </ul>
        </Accordion.Root>
        <ButtonLink to={links.contact.path} label="common:actions.contactUs" onClick={choose} />
      </nav>
    </Dialog>
  );
}
