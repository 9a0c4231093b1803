import * as Radix from '@radix-ui/react-navigation-menu';
import { ChevronDown } from 'lucide';
import {
  use,
  useRef,
  type Dispatch,
  type FocusEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  type SetStateAction,
  type SyntheticEvent,
} from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import type { NamedLink } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { Icon } from '#ui/Icon.tsx';
import { plainList, visuallyHidden } from '#ui/theme/utilities.css.ts';
import { CurrentPathContext } from '../routing/current-path.ts';
import * as styles from './Dropdown.css.ts';
import { chevron, subItem } from './menu.css.ts';
import { MenuLink } from './MenuLink.tsx';
import { holdsCurrent } from './menus.ts';

type Props = {
  name: keyof typeof styles.panel;
  label: TextKey;
  columns: NamedLink[][];
  setOpen: Dispatch<SetStateAction<string>>;
  /** A link that stands beside the button, which then shows only its arrow. */
  beside?: ReactNode;
  /** A link that takes the button's place without scripts. */
  standIn?: ReactNode;
};

/** Lets the pointer cut a corner on its way to the panel. */
const leaveGraceMs = 200;

// Radix watches the button and the panel apart, and would miss the link beside the button.
const leaveToTheItem = (event: SyntheticEvent): void => event.preventDefault();

export function Dropdown({ name, label, columns, setOpen, beside, standIn }: Props): ReactNode {
  const current = holdsCurrent(columns.flat(), use(CurrentPathContext));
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
      className={styles.item[name]}
      data-widget="dropdown"
      onPointerEnter={hover}
      onPointerLeave={hover}
      onBlur={blur}
    >
      {beside ?? standIn}
      <Radix.Trigger
        className={beside ? styles.arrowButton : styles.button}
        aria-current={current || undefined}
        onPointerMove={leaveToTheItem}
        onPointerLeave={leaveToTheItem}
        onClick={click}
      >
        <Text id={label} className={beside ? visuallyHidden : undefined} />
        <Icon shape={ChevronDown} className={chevron} />
      </Radix.Trigger>
      <Radix.Content
        className={styles.panel[name]}
        // A plain container may not have a name, and the button before it says what it is.
        aria-labelledby={undefined}
        onPointerLeave={leaveToTheItem}
      >
        {columns.map((column, position) => (
          <ul key={position} className={plainList}>
            {column.map((link) => (
              <li key={link.path}>
                <Radix.Link asChild>
                  <MenuLink link={link} className={subItem} />
                </Radix.Link>
              </li>
            ))}
          </ul>
        ))}
      </Radix.Content>
    </Radix.Item>
  );
}
