import { FileText, History, Languages, Rocket, Search } from 'lucide';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Link, Outlet, useLocation, useNavigation, useRouteError } from 'react-router-dom';
import { BridgeMark } from '#ui/BridgeMark.tsx';
import { focusHeading } from '#ui/focus.ts';
import { Icon } from '#ui/Icon.tsx';
import { visuallyHidden } from '#ui/theme/utilities.css.ts';
import { news } from './blocks/news.ts';
import { Failure } from './blocks/Problems.tsx';
import { Screen } from './blocks/Screen.tsx';
import * as styles from './Shell.css.ts';
import { say } from './words.ts';

const menu = [
  { word: 'menu.content', to: '/', icon: FileText, holds: /^\/(list|edit|new|$)/ },
  { word: 'menu.search', to: '/search', icon: Search, holds: /^\/search/ },
  { word: 'menu.translate', to: '/translate', icon: Languages, holds: /^\/translate/ },
  { word: 'menu.history', to: '/history', icon: History, holds: /^\/history/ },
  { word: 'menu.publish', to: '/publish', icon: Rocket, holds: /^\/(publish|environment)/ },
] as const;

export function Shell(): ReactNode {
  const { pathname } = useLocation();
  const latest = useSyncExternalStore(news.subscribe, news.get);
  return (
    <>
      {/* Named, since the preview has a header and a main region of its own. */}
      <header aria-label={say('name')} className={styles.header}>
        <a
          href="#content"
          className={styles.skip}
          onClick={(event) => {
            event.preventDefault();
            focusHeading();
          }}
        >
          {say('menu.skip')}
        </a>
        <div className={styles.top}>
          <span className={styles.name}>
            <BridgeMark className={styles.mark} />
            {say('name')}
          </span>
          <nav aria-label={say('menu.name')}>
            <ul className={styles.menu}>
              {menu.map(({ word, to, icon, holds }) => (
                <li key={to}>
                  <Link
                    to={to}
                    className={styles.menuLink}
                    aria-current={holds.test(pathname) || undefined}
                  >
                    <Icon shape={icon} />
                    {say(word)}
                  </Link>
                </li>
              ))}
            </ul>
          </nav>
        </div>
      </header>
      {/* Replaced whole, or Orca would slip from a removed link to the new heading in silence. */}
      <main
        key={pathname}
        id="content"
        aria-label={say('menu.name')}
        className={styles.main}
        data-loading={useNavigation().state !== 'idle'}
      >
        <Outlet />
      </main>
      <div aria-live="polite" className={visuallyHidden}>
        {/* A new element, so that the same words are said again. */}
        {latest && <p key={latest.number}>{latest.text}</p>}
      </div>
    </>
  );
}

export function Loading(): ReactNode {
  return <p>{say('loading')}</p>;
}

export function ErrorScreen(): ReactNode {
  const error = useRouteError();
  return (
    <Screen title={say('cannotOpen')}>
      <Failure error={error ?? new Error(say('noScreen'))} />
    </Screen>
  );
}
