import { createElement, type ReactNode } from 'react';
import type { IconShape } from '#schema/page-data.ts';
import { classes } from './classes.ts';
import * as styles from './Icon.css.ts';

type Props = {
  shape: IconShape;
  /** Points along the line, so it turns round from right to left. */
  directional?: boolean;
  className?: string;
};

export function Icon({ shape, directional, className }: Props): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      // As attributes, for a browser that does not understand the styles.
      width="1.2em"
      height="1.2em"
      fill="none"
      stroke="currentColor"
      aria-hidden="true"
      className={classes(styles.icon, directional && styles.directional, className)}
    >
      {shape.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}

/** An icon on a tile, which heads a card. `active` replaces it under the pointer. */
export function IconTile({ shape, active }: { shape: IconShape; active?: IconShape }): ReactNode {
  return (
    <span className={styles.tile}>
      <Icon shape={shape} className={active && styles.resting} />
      {active && <Icon shape={active} className={styles.active} />}
    </span>
  );
}
