import { Search } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Link, useLoaderData, useSearchParams } from 'react-router-dom';
import { muted, stack } from '#ui/theme/utilities.css.ts';
import { Action } from '../blocks/Action.tsx';
import * as styles from '../blocks/blocks.css.ts';
import { Input } from '../blocks/Labelled.tsx';
import { Screen } from '../blocks/Screen.tsx';
import type { Result } from '../server.ts';
import { spotUrl, textUrl } from '../urls.ts';
import { languageName, say, spotName } from '../words.ts';

const excerptLength = 200;

/** Starts a little before the first word that was asked for. */
function excerptOf(text: string, query: string): string {
  const at = text.toLowerCase().indexOf(query.trim().toLowerCase().split(' ')[0] ?? '');
  const start = at < excerptLength / 2 ? 0 : text.indexOf(' ', at - excerptLength / 2) + 1;
  return (
    (start > 0 ? '…' : '') +
    text.slice(start, start + excerptLength) +
    (text.length > start + excerptLength ? '…' : '')
  );
}

export function SearchScreen(): ReactNode {
  const { found, total } = useLoaderData<Result<'search'>>();
  const [params, setParams] = useSearchParams();
  const asked = params.get('q') ?? '';
  const [q, setQuery] = useState(asked);
  return (
    <Screen title={say('search.title')} intro={say('search.intro')}>
      <form
        className={stack}
        onSubmit={(event) => {
          event.preventDefault();
          setParams({ q });
        }}
      >
        <Input
          label={say('search.label')}
          input={{ type: 'search' }}
          value={q}
          onChange={setQuery}
        />
        <Action type="submit" look="primary" icon={Search} label={say('menu.search')} />
      </form>
      <output>
        {asked &&
          say(total > found.length ? 'search.some' : 'search.found', {
            count: total,
            shown: found.length,
            asked,
          })}
      </output>
      {found.length > 0 && (
        <ol className={styles.rows}>
          {found.map(({ text, translation, ...spot }) => {
            const { language, key } = translation ?? {};
            const url = language ? textUrl(language.tag, { key }) : spotUrl(spot);
            return (
              <li key={url} className={styles.entry}>
                <div className={styles.entryText}>
                  <Link to={url} className={styles.entryLink}>
                    {language && languageName(language.tag) + say('between')}
                    {spotName(spot)}
                  </Link>
                  <p className={muted} lang={language?.tag} dir={language?.direction}>
                    {excerptOf(text, asked)}
                  </p>
                </div>
              </li>
            );
          })}
        </ol>
      )}
    </Screen>
  );
}
