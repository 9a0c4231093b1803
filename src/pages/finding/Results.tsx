import type { ReactNode } from 'react';
import { Link } from '#i18n/Link.tsx';
import { Text } from '#i18n/Text.tsx';
import { englishMark } from '#i18n/useText.ts';
import { minorHeading, plainList, small, visuallyHidden } from '#ui/theme/utilities.css.ts';
import type { Result } from './engine/finder.ts';
import * as styles from './Search.css.ts';

export function Results({ results }: { results: Result[] }): ReactNode {
  if (results.length === 0) return null;
  return (
    <>
      <Text as="h2" id="search:search.results" className={visuallyHidden} />
      <ol className={plainList}>
        {results.map(({ path, area, title, excerpt }) => (
          <li key={path} className={styles.result}>
            <h3 className={minorHeading} {...(title.fallback && englishMark)}>
              <Link to={path}>{title.text}</Link>
            </h3>
            {/* Replaced whole, since a browser's translator may have taken its text nodes. */}
            <p key={JSON.stringify(excerpt.pieces)} {...(excerpt.fallback && englishMark)}>
              {excerpt.pieces.map(({ text, found }, position) =>
                found ? (
                  <mark key={position} className={styles.found}>
                    {text}
                  </mark>
                ) : (
                  text
                ),
              )}
            </p>
            <Text as="p" id={area} className={small} />
          </li>
        ))}
      </ol>
    </>
  );
}
