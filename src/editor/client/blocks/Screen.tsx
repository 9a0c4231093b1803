import { ArrowLeft } from 'lucide';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { look } from '#ui/Button.css.ts';
import { focusHeading } from '#ui/focus.ts';
import { Icon } from '#ui/Icon.tsx';
import { lead, tightStack } from '#ui/theme/utilities.css.ts';
import { say } from '../words.ts';
import * as styles from './blocks.css.ts';

type Props = {
  title: string;
  intro?: string;
  parent?: { to: string; name: string };
  isWide?: boolean;
  children: ReactNode;
};

let isFirst = true;

export function Screen({ title, intro, parent, isWide, children }: Props): ReactNode {
  // Any later, Orca would have put the focus somewhere of its own choosing.
  useLayoutEffect(() => {
    // A field inside may have taken the focus already.
    if (!isFirst && !document.activeElement?.closest('main')) {
      scrollTo(0, 0);
      focusHeading();
    }
    isFirst = false;
  }, []);
  useEffect(() => void (document.title = say('windowTitle', { title })), [title]);
  return (
    // With only `main` around both, Orca leaves the heading for any list of choices that is drawn.
    <article className={isWide ? styles.screen : styles.narrow}>
      <div className={tightStack}>
        {parent && (
          <Link to={parent.to} className={look.text}>
            <Icon shape={ArrowLeft} />
            {parent.name}
          </Link>
        )}
        <h1 className={styles.title}>{title}</h1>
        {intro && <p className={lead}>{intro}</p>}
      </div>
      {children}
    </article>
  );
}
