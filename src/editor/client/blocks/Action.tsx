import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { IconShape } from '#schema/page-data.ts';
import { look as looks } from '#ui/Button.css.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/Icon.tsx';
import { heardAfter, visuallyHidden } from '#ui/theme/utilities.css.ts';
import * as styles from './blocks.css.ts';

type Look = 'primary' | 'secondary' | 'compact' | 'icon';

/** The site's buttons take the key of a text. These take words, which may hold a record's title. */
type Labelled = { label: string; subject?: string; icon?: IconShape; look?: Look };

export function actionClass(look: Look = 'secondary'): string {
  return classes(
    look === 'compact' ? `${looks.secondary} ${styles.compact}` : looks[look],
    styles.action,
  );
}

function Inside({ label, subject, icon, look }: Labelled): ReactNode {
  return (
    <>
      {icon && <Icon shape={icon} />}
      <span className={look === 'icon' ? visuallyHidden : undefined}>{label}</span>
      {subject && <span className={heardAfter}>{subject}</span>}
    </>
  );
}

export function Action({
  label,
  subject,
  icon,
  look,
  ...props
}: Labelled & ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      className={actionClass(look)}
      title={look === 'icon' ? label : undefined}
      {...props}
    >
      <Inside {...{ label, subject, icon, look }} />
    </button>
  );
}

export function ActionLink({ to, ...inside }: Labelled & { to: string }): ReactNode {
  return (
    <Link to={to} className={actionClass(inside.look)}>
      <Inside {...inside} />
    </Link>
  );
}
