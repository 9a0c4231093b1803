import type { ReactNode } from 'react';
import { anchors } from '#schema/constants.ts';
import type { TextKey } from '#schema/text-keys.ts';
import type { NamedLink } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { useText } from '#i18n/useText.ts';
import { useSite } from '#sections/site.ts';
import { classes } from '#ui/classes.ts';
import { muted, plainList, screenOnly, small, stack, tightStack } from '#ui/theme/utilities.css.ts';
import * as styles from './Footer.css.ts';
import { FooterContacts } from './FooterContacts.tsx';
import { Logo } from './Logo.tsx';
import { MenuLink } from './MenuLink.tsx';
import { aboutMenu, links, moreMenu, smallPrint } from './menus.ts';
import { ScrollToTop } from './ScrollToTop.tsx';
import { SocialLinks } from './SocialLinks.tsx';

function List({ of, className }: { of: NamedLink[]; className: string }): ReactNode {
  return (
    <ul className={className}>
      {of.map((link) => (
        <li key={link.path}>
          <MenuLink link={link} className={styles.link} />
        </li>
      ))}
    </ul>
  );
}

function Group({
  title,
  of,
  long,
}: {
  title: TextKey;
  of: NamedLink[];
  long?: boolean;
}): ReactNode {
  return (
    <div className={tightStack}>
      <Text as="h2" id={title} className={styles.heading} />
      <List of={of} className={long ? styles.longList : plainList} />
    </div>
  );
}

export function Footer(): ReactNode {
  const { servicesMenu, footerCourses, copyrightYear } = useSite();
  const { t } = useText();
  return (
    <footer className={styles.footer}>
      <div className={styles.top}>
        <div className={stack}>
          <div className={classes(stack, screenOnly)}>
            <Logo />
            <Text as="p" id="common:footer.tagline" className={muted} />
          </div>
          <FooterContacts />
          <SocialLinks />
        </div>
        <nav
          id={anchors.footerNavigation}
          // It stands in for the menus when no script can move the focus here.
          tabIndex={-1}
          aria-label={t('common:footer.label')}
          className={styles.groups}
        >
          <Group
            title="common:nav.services"
            of={[links.allServices, ...servicesMenu.flat()]}
            long
          />
          <Group
            title="common:nav.training"
            of={[links.allCourses, ...footerCourses, links.bootcamp]}
            long
          />
          <div className={styles.shortGroups}>
            <Group title="common:nav.about" of={[...aboutMenu, links.industries, links.clients]} />
            <Group title="common:nav.more" of={[...moreMenu, links.contact, links.search]} />
          </div>
        </nav>
      </div>
      <div className={styles.bottom}>
        <Text
          as="p"
          id="common:footer.copyright"
          values={{ year: copyrightYear }}
          className={small}
        />
        <List of={smallPrint} className={styles.smallPrint} />
      </div>
      <ScrollToTop />
    </footer>
  );
}
