import { ChevronDown, Languages } from 'lucide';
import { use, useEffect, useRef, type ReactNode } from 'react';
import { addressOf, normalisePath } from '#schema/addresses.ts';
import { Text } from '#i18n/Text.tsx';
import { useSite } from '#sections/site.ts';
import { Icon } from '#ui/Icon.tsx';
import { useHydrated } from '#ui/useHydrated.ts';
import { CurrentPathContext } from '../routing/current-path.ts';
import * as styles from './LanguageSwitcher.css.ts';
import { chevron, subItem } from './menu.css.ts';

function closeWhenLeft(list: HTMLDetailsElement): () => void {
  const listening = new AbortController();
  const close = (event: Event): void => {
    const escape = event instanceof KeyboardEvent && event.key === 'Escape';
    const inside = event.target instanceof Node && list.contains(event.target);
    if (!list.open || (inside && !escape)) return;
    list.open = false;
    if (inside) list.querySelector('summary')?.focus();
  };
  for (const sign of ['pointerdown', 'focusin', 'keydown']) {
    document.addEventListener(sign, close, { signal: listening.signal });
  }
  return () => listening.abort();
}

/** Plain links in a `details`, so that it works without scripts. A language is a document of its own. */
export function LanguageSwitcher(): ReactNode {
  const { base, language, languages } = useSite();
  const list = useRef<HTMLDetailsElement>(null);
  const hydrated = useHydrated();
  // A fallback has no path of its own, so it keeps the one that was asked for.
  const [, first = '', ...rest] = hydrated ? location.pathname.slice(base.length).split('/') : [];
  const prefixed = languages.some(({ tag }) => tag.toLowerCase() === first.toLowerCase());
  const asked = (prefixed ? rest : [first, ...rest]).join('/');
  const path = use(CurrentPathContext) ?? normalisePath(asked);
  useEffect(() => (list.current ? closeWhenLeft(list.current) : undefined), []);

  return (
    <details
      ref={list}
      className={styles.switcher}
      data-widget="languages"
      suppressHydrationWarning
    >
      <summary className={styles.summary}>
        <Icon shape={Languages} />
        <Text
          id="common:preferences.language"
          values={{
            language: (
              <bdi lang={language.tag} translate="no">
                {language.name}
              </bdi>
            ),
          }}
        />
        <Icon shape={ChevronDown} className={chevron} />
      </summary>
      <ul className={styles.list}>
        {languages.map(({ tag, name }) => (
          <li key={tag}>
            <a
              href={addressOf(base, tag, path)}
              hrefLang={tag}
              lang={tag}
              translate="no"
              aria-current={tag === language.tag || undefined}
              className={subItem}
            >
              <bdi>{name}</bdi>
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
