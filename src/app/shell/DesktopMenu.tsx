import * as Radix from '@radix-ui/react-navigation-menu';
import { ChevronDown } from 'lucide';
import {
  useRef,
  useState,
  type Dispatch,
  type FocusEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  type SetStateAction,
  type SyntheticEvent,
} from 'react';
import { useTranslation } from 'react-i18next';
import { anchors } from '#schema/constants.ts';
import type { Menu, NamedLink } from '#schema/page-data.ts';
import { Text } from '#i18n/Text.tsx';
import { useSite } from '#sections/site.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/Icon.tsx';
import { visuallyHidden } from '#ui/theme/utilities.css.ts';
import * as styles from './DesktopMenu.css.ts';
import { chevron, mainItem, subItem } from './MenuLink.css.ts';
import { MenuColumn, MenuLink, useHoldsCurrent } from './MenuLink.tsx';

function TopLink({ link, className }: { link: NamedLink; className: string }): ReactNode {
  return (
    <Radix.Link asChild>
      <MenuLink link={link} className={className} />
    </Radix.Link>
  );
}

/** Takes the place of a dropdown's button where there are no scripts. */
function StandIn({ menu: { name, pathWithoutScripts: path } }: { menu: Menu }): ReactNode {
  if (path) return <MenuLink link={{ name, path }} className={styles.standIn} />;
  return (
    <a href={`#${anchors.footerNavigation}`} className={styles.standIn}>
      <Text id={name} />
    </a>
  );
}

type DropdownProps = { menu: Menu; isLast: boolean; setOpen: Dispatch<SetStateAction<string>> };

/** Lets the pointer cut a corner on its way to the panel. */
const leaveGraceMs = 200;

// Radix watches the button and the panel apart, and would miss the link beside the button.
const leaveToTheItem = (event: SyntheticEvent): void => event.preventDefault();

function Dropdown({ menu, isLast, setOpen }: DropdownProps): ReactNode {
  const { name, path, columns, buttonName = name } = menu;
  const narrower = isLast ? 'narrow' : 'medium';
  const width = path || columns.length > 1 ? 'wide' : narrower;
  const current = useHoldsCurrent(columns.flat());
  const leaving = useRef<number>(undefined);
  const hovered = useRef(false);

  const close = (): void => setOpen((open) => (open === name ? '' : open));

  // Radix leaves it open while the focus is anywhere in the menu.
  function blur({ currentTarget, relatedTarget }: FocusEvent): void {
    if (relatedTarget && !currentTarget.contains(relatedTarget)) close();
  }

  function hover({ pointerType, type }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    hovered.current = type === 'pointerenter';
    clearTimeout(leaving.current);
    if (hovered.current) return setOpen(name);
    leaving.current = window.setTimeout(close, leaveGraceMs);
  }

  // The pointer has opened it on its way to the click, which must not close it again.
  function click(event: MouseEvent): void {
    if (!hovered.current || event.detail === 0) return;
    event.preventDefault();
    setOpen(name);
  }

  return (
    <Radix.Item
      value={name}
      className={styles.item[width]}
      data-widget="dropdown"
      onPointerEnter={hover}
      onPointerLeave={hover}
      onBlur={blur}
    >
      {path ? (
        <TopLink
          link={{ name, path }}
          className={classes(styles.besideArrow, current && styles.holdsCurrent)}
        />
      ) : (
        <StandIn menu={menu} />
      )}
      <Radix.Trigger
        className={path ? styles.arrowButton : styles.button}
        aria-current={current || undefined}
        onPointerMove={leaveToTheItem}
        onPointerLeave={leaveToTheItem}
        onClick={click}
      >
        <Text id={buttonName} className={path ? visuallyHidden : undefined} />
        <Icon shape={ChevronDown} className={chevron} />
      </Radix.Trigger>
      <Radix.Content
        className={styles.panel[width]}
        // A plain container may not have a name, and the button before it says what it is.
        aria-labelledby={undefined}
        onPointerLeave={leaveToTheItem}
      >
        {columns.map((column, position) => (
          <MenuColumn key={position} name={menu.columnNames?.[position]}>
            {column.map((link) => (
              <li key={link.path}>
                <Radix.Link asChild>
                  <MenuLink link={link} className={subItem} />
                </Radix.Link>
              </li>
            ))}
          </MenuColumn>
        ))}
      </Radix.Content>
    </Radix.Item>
  );
}

export function DesktopMenu(): ReactNode {
  const { menus, language } = useSite();
  const { t } = useTranslation();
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
        {menus.map((menu, position) =>
          menu.columns.length > 0 ? (
            <Dropdown
              key={position}
              menu={menu}
              isLast={position === menus.length - 1}
              setOpen={setOpen}
            />
          ) : (
            menu.path && (
              <Radix.Item key={position}>
                <TopLink link={{ name: menu.name, path: menu.path }} className={mainItem} />
              </Radix.Item>
            )
          ),
        )}
      </Radix.List>
    </Radix.Root>
  );
}
