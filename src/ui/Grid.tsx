import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import * as styles from './Grid.css.ts';

type Props = { columns?: keyof typeof styles.columns; className?: string; children: ReactNode };

/** A list laid out in columns. Its children are `li` elements. */
export function Grid({ columns = 'three', className, children }: Props): ReactNode {
  return <ul className={classes(styles.columns[columns], className)}>{children}</ul>;
}
