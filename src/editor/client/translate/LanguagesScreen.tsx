import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Link, useLoaderData, useNavigate } from 'react-router-dom';
import { minorHeading } from '#ui/theme/utilities.css.ts';
import { Action } from '../blocks/Action.tsx';
import * as styles from '../blocks/blocks.css.ts';
import { Input } from '../blocks/Labelled.tsx';
import { Failure } from '../blocks/Problems.tsx';
import { Screen } from '../blocks/Screen.tsx';
import { useTask } from '../blocks/useTask.ts';
import { call, type Result } from '../server.ts';
import { languageUrl } from '../urls.ts';
import { languageName, say } from '../words.ts';
import { Meter } from './Meter.tsx';

const letters = Array.from('abcdefghijklmnopqrstuvwxyz');

/** Every language with a two-letter tag, and Nigeria's larger ones that have none. */
function tagsByName(): Map<string, string> {
  const tags = [
    ...letters.flatMap((first) => letters.map((second) => first + second)),
    'pcm',
    'efi',
    'ibb',
    'tiv',
    'bin',
  ];
  const named = tags.filter(
    (tag) => languageName(tag) !== tag && Intl.getCanonicalLocales(tag)[0] === tag,
  );
  return new Map(named.map((tag) => [languageName(tag), tag]));
}

export function LanguagesScreen(): ReactNode {
  const languages = useLoaderData<Result<'languages'>>();
  const [known] = useState(tagsByName);
  const [typed, setTyped] = useState('');
  const [task, navigate] = [useTask(), useNavigate()];
  async function start(): Promise<void> {
    const [, name = typed.trim()] =
      [...known].find(([each]) => each.toLowerCase() === typed.trim().toLowerCase()) ?? [];
    const tag = languages.some((language) => language.tag === name)
      ? name
      : await call('startLanguage', { name });
    await navigate(languageUrl(tag));
  }
  return (
    <Screen title={say('translate.title')} intro={say('translate.intro')}>
      {languages.length > 0 && (
        <ul className={styles.rows}>
          {languages.map(({ tag, counts }) => (
            <li key={tag} className={styles.entry}>
              <Link to={languageUrl(tag)} className={styles.entryLink}>
                {languageName(tag)}
              </Link>
              <Meter counts={counts} />
            </li>
          ))}
        </ul>
      )}
      <form
        className={styles.card}
        onSubmit={(event) => {
          event.preventDefault();
          task.run(start);
        }}
      >
        <h2 className={minorHeading}>{say('translate.start')}</h2>
        <Input
          label={say('translate.language')}
          note={say('translate.languageNote')}
          input={{ list: 'languages' }}
          value={typed}
          onChange={setTyped}
        />
        <datalist id="languages">
          {[...known.keys()].sort().map((name) => (
            <option key={name}>{name}</option>
          ))}
        </datalist>
        <Failure error={task.error} />
        <Action type="submit" look="primary" icon={Plus} label={say('translate.startNow')} />
      </form>
    </Screen>
  );
}
