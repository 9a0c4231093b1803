import { ChevronDown, Languages, Moon, Pause } from 'lucide';
import { use, useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import type { IconShape, PageData } from '#schema/page-data.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { splitLanguage, urlOf } from '#schema/urls.ts';
import { Text } from '#i18n/Text.tsx';
import { useSite } from '#sections/site.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/Icon.tsx';
import { darkTheme, motionStopped, usePreference, type Preference } from '#ui/preferences.ts';
import { useHydrated } from '#ui/useHydrated.ts';
import { chevron, subItem } from './MenuLink.css.ts';
import { CurrentPageContext } from './MenuLink.tsx';
import * as styles from './UtilityBar.css.ts';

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
function LanguageSwitcher(): ReactNode {
  const site = useSite();
  const { base, language, languages } = site;
  const list = useRef<HTMLDetailsElement>(null);
  const { search, hash } = useLocation();
  const own = use(CurrentPageContext).path;
  // The prerendered page knows no query or anchor. A stand-in keeps the path that was asked for.
  const path = useHydrated()
    ? (own ?? splitLanguage(site, location.pathname).path) + search + hash
    : (own ?? '/');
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
        <Icon shape={ChevronDown} className={classes(chevron, styles.ornament)} />
      </summary>
      <ul className={styles.list}>
        {languages.map(({ tag, name }) => (
          <li key={tag}>
            <a
              href={urlOf(base, tag, path)}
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

type SwitchProps = { preference: Preference; label: TextKey; icon: IconShape; widget: string };

function PreferenceSwitch({ preference, label, icon, widget }: SwitchProps): ReactNode {
  const on = usePreference(preference);
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      className={styles.button}
      data-widget={widget}
      onClick={() => preference.set(!on)}
    >
      <Icon shape={icon} className={styles.ornament} />
      <Text id={label} className={styles.label} />
      <span className={styles.track} />
    </button>
  );
}

type Props = { page: Pick<PageData, 'path' | 'stored' | 'mostlyUntranslated' | 'unreviewed'> };

export function UtilityBar({ page }: Props): ReactNode {
  const { languages } = useSite();
  const { t } = useTranslation();
  return (
    <section aria-label={t('common:preferences.label')} className={styles.bar}>
      <div className={styles.controls}>
        {languages.length > 1 && <LanguageSwitcher />}
        <div className={styles.switches}>
          <PreferenceSwitch
            preference={darkTheme}
            icon={Moon}
            label="common:preferences.darkTheme"
            widget="theme-switch"
          />
          <PreferenceSwitch
            preference={motionStopped}
            icon={Pause}
            label="common:preferences.stopMotion"
            widget="motion-switch"
          />
        </div>
      </div>
      <p className={styles.lightNote}>
        <Text id="common:preferences.light" />{' '}
        {/* The script in the head answers it, since no other may have loaded. */}
        <button type="button" className={styles.offer} data-widget="full-site">
          <Text id="common:preferences.fullSite" />
        </button>
      </p>
      {page.stored && (
        // The focus goes past it, to the heading.
        <div key={page.path} role="alert">
          <Text as="p" id="common:loading.stored" className={styles.note} />
        </div>
      )}
      {page.mostlyUntranslated && (
        <Text as="p" id="common:preferences.untranslated" className={styles.note} />
      )}
      {page.unreviewed && (
        <Text as="p" id="common:preferences.unreviewed" className={styles.note} />
      )}
    </section>
  );
}
