import * as Radix from '@radix-ui/react-navigation-menu';
import { useState, type ReactNode } from 'react';
import { anchors } from '#schema/constants.ts';
import type { NamedLink } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { useText } from '#i18n/useText.ts';
import { useSite } from '#sections/site.ts';
import * as styles from './DesktopMenu.css.ts';
import { Dropdown } from './Dropdown.tsx';
import { mainItem } from './menu.css.ts';
import { MenuLink } from './MenuLink.tsx';
import { aboutMenu, links, moreMenu } from './menus.ts';

function TopLink({ link }: { link: NamedLink }): ReactNode {
  return (
    <Radix.Link asChild>
      <MenuLink link={link} className={mainItem} />
    </Radix.Link>
  );
}

export function DesktopMenu(): ReactNode {
  const { servicesMenu, language } = useSite();
  const { t } = useText();
  const [open, setOpen] = useState('');
  return (
    <Radix.Root
      value={open}
      onValueChange={setOpen}
      dir={language.direction}
      aria-label={t('common:nav.main')}
      className={styles.menu}
    >
      <Radix.List className={styles.list}>
        <Radix.Item>
          <TopLink link={links.home} />
        </Radix.Item>
        <Dropdown
          name="services"
          label="common:nav.servicesMenu"
          columns={servicesMenu}
          setOpen={setOpen}
          beside={<TopLink link={links.services} />}
        />
        <Radix.Item>
          <TopLink link={links.industries} />
        </Radix.Item>
        <Dropdown
          name="about"
          label="common:nav.about"
          columns={[aboutMenu]}
          setOpen={setOpen}
          standIn={<MenuLink link={links.about} className={styles.standIn} />}
        />
        <Radix.Item>
          <TopLink link={links.training} />
        </Radix.Item>
        <Dropdown
          name="more"
          label="common:nav.more"
          columns={[moreMenu]}
          setOpen={setOpen}
          standIn={
            <a href={`#${anchors.footerNavigation}`} className={styles.standIn}>
              <Text id="common:nav.more" />
            </a>
          }
        />
      </Radix.List>
    </Radix.Root>
  );
}
