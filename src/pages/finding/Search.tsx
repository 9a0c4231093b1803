import { Search as Magnifier } from 'lucide';
import { useId, useMemo, type ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import * as field from '#sections/contact/Fields.css.ts';
import { Button } from '#ui/Button.tsx';
import { tightStack } from '#ui/theme/utilities.css.ts';
import { Results } from './Results.tsx';
import * as styles from './Search.css.ts';
import { Status } from './Status.tsx';
import { useFinder } from './useFinder.ts';
import { queryName, useQuery } from './useQuery.ts';

const longestQuery = 100;

export function Search({ index }: { index: string }): ReactNode {
  const id = useId();
  const { inputRef, query: asked, askNow, askSoon } = useQuery();
  const query = asked.trim().slice(0, longestQuery);
  const { find, failed, retry } = useFinder(index, query !== '');
  const answer = useMemo(() => (query ? find?.(query) : undefined), [find, query]);

  function tryAgain(): void {
    // The button is about to go, and would take the focus with it.
    inputRef.current?.focus();
    retry();
  }

  return (
    <search data-widget="search" className={styles.search}>
      <form
        className={tightStack}
        onSubmit={(event) => {
          event.preventDefault();
          askNow();
          if (failed) retry();
        }}
      >
        <label htmlFor={id} className={field.label}>
          <Text id="search:search.label" />
        </label>
        <div className={styles.controls}>
          <input
            ref={inputRef}
            id={id}
            name={queryName}
            type="search"
            autoComplete="off"
            maxLength={longestQuery}
            className={styles.input}
            onChange={askSoon}
          />
          <Button type="submit" label="search:search.submit" icon={Magnifier} />
        </div>
      </form>
      <output aria-live="polite" className={styles.status}>
        {query && <Status query={query} answer={answer} failed={failed} />}
      </output>
      {query && failed && (
        <Button label="common:loading.retry" look="secondary" onClick={tryAgain} />
      )}
      {answer && <Results results={answer.results} />}
    </search>
  );
}
