import { Save } from 'lucide';
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Link, useLoaderData, useNavigate } from 'react-router-dom';
import { focusHeading } from '#ui/focus.ts';
import { tag as tagLook } from '#ui/Tag.css.ts';
import { small } from '#ui/theme/utilities.css.ts';
import type { OpenText, Typed } from '../../server/translating.ts';
import { withValue, type Path, type Value } from '../../shared/values.ts';
import { Action, ActionLink } from '../blocks/Action.tsx';
import { Bar } from '../blocks/Bar.tsx';
import * as blocks from '../blocks/blocks.css.ts';
import { ConflictView } from '../blocks/ConflictView.tsx';
import { Discard } from '../blocks/Discard.tsx';
import { Labelled, Select, Tick } from '../blocks/Labelled.tsx';
import { report } from '../blocks/news.ts';
import { Failure } from '../blocks/Problems.tsx';
import { Screen } from '../blocks/Screen.tsx';
import { typeInto } from '../blocks/typing.ts';
import { useEditing } from '../blocks/useEditing.ts';
import { fields, summary } from '../form/form.css.ts';
import { Preview } from '../preview/Preview.tsx';
import { call } from '../server.ts';
import { languageUrl, textUrl } from '../urls.ts';
import { choiceLabel, languageName, say, sayAny } from '../words.ts';
import { pageName } from './LanguageScreen.tsx';
import { Letters } from './Letters.tsx';
import { Slot, slotId } from './Slot.tsx';

function PageTexts({
  text: {
    language: { tag },
    page,
    key,
    onPage,
  },
}: {
  text: OpenText;
}): ReactNode {
  return (
    <details>
      <summary className={summary}>{say('translate.onPage', { count: onPage.length })}</summary>
      <ol className={blocks.rows}>
        {onPage.map((text, at) => (
          <li key={text.key} className={blocks.entry}>
            <Link
              to={textUrl(tag, { page, key: text.key })}
              className={blocks.entryText}
              aria-current={text.key === key || undefined}
            >
              {at + 1}. {text.english.slice(0, 80)}
            </Link>
            <span className={tagLook}>{say(`translate.${text.status}`)}</span>
          </li>
        ))}
      </ol>
    </details>
  );
}

function TextForm({ text: open }: { text: OpenText }): ReactNode {
  const { language, page, key, rows, next, value: saved } = open;
  const { tag } = language;
  const navigate = useNavigate();
  const english = rows.at(-1)?.english ?? '';
  const editing = useEditing({
    url: textUrl(tag, { key }),
    title: say('translate.draft', { language: languageName(tag), english: english.slice(0, 60) }),
    saved,
    // Whoever saves a missing or outdated text has translated it, unless they choose another state.
    start: rows[0]?.status === 'translated' ? saved : { ...saved, state: 'translated' },
    check: (value) => call('checkText', { tag, key, page, value: value as Typed }),
    save: ({ base, value }) =>
      call('saveText', { tag, key, base: base as Typed, value: value as Typed }),
  });
  const value = editing.value as Typed;
  const problems = editing.checked?.problems ?? [];
  const set = (path: Path, typed: Value): void =>
    editing.change((whole) => withValue(whole, path, typed));

  const firstId = slotId(rows[0]?.key ?? '');
  const lastBox = useRef<HTMLTextAreaElement>(undefined);
  useLayoutEffect(() => {
    // Orca says nothing of a field that has the focus from the moment that it is drawn.
    focusHeading();
    const timer = setTimeout(() => document.getElementById(firstId)?.focus(), 100);
    return () => clearTimeout(timer);
  }, [firstId]);

  const save = (goesOn: boolean): void =>
    editing.save(async (done) => {
      // The URL may name only a page, and would then lead to its next missing text.
      await navigate(textUrl(tag, goesOn ? next : { page, key }), { replace: !goesOn });
      const isDone = open.isLastToDo && rows[0]?.status !== 'translated';
      report(
        say(!done.save ? 'form.nothingToSave' : isDone ? 'translate.allDone' : 'form.saved'),
        done.save,
      );
    });
  function onKeyDown(event: KeyboardEvent): void {
    const isHeld = event.ctrlKey || event.metaKey;
    const isOneLine = rows.length === 1 && !english.includes('\n') && !event.shiftKey;
    const goesOn = event.key === 'Enter' && (isHeld || isOneLine) && !event.nativeEvent.isComposing;
    if (!goesOn && !(isHeld && event.key === 's')) return;
    event.preventDefault();
    save(goesOn);
  }
  async function choose(words: string, preview: string): Promise<boolean> {
    const chosen = (await call('clicked', { words, preview })).key;
    if (chosen) await navigate(textUrl(tag, { page, key: chosen }));
    return Boolean(chosen);
  }

  return (
    <div className={blocks.split}>
      <div className={fields}>
        <ConflictView
          conflict={editing.conflict}
          nameOf={([name]) => sayAny(`translate.${name}`) ?? languageName(tag)}
        />
        <Failure error={editing.error} />
        {rows.map((row) => (
          <Slot
            key={row.key}
            row={{ ...row, english: value.english[row.key] ?? row.english }}
            language={language}
            text={value.texts[row.key] ?? ''}
            problems={problems.filter((problem) => problem.key === row.key)}
            onChange={(typed) => set(['texts', row.key], typed)}
            box={{ onKeyDown, onFocus: ({ target }) => (lastBox.current = target) }}
          />
        ))}
        <Letters onType={(letter) => lastBox.current && typeInto(lastBox.current, letter)} />
        {(value.accept || editing.checked?.canAccept) && (
          <Tick
            label={say('translate.accept')}
            isOn={Boolean(value.accept)}
            onChange={(isOn) => set(['accept'], isOn ? 'yes' : '')}
          />
        )}
        <div className={blocks.halves}>
          <Select
            label={say('translate.state')}
            options={open.states.map((state) => ({ value: state, title: choiceLabel(state) }))}
            value={value.state}
            onChange={(state) => set(['state'], state)}
          />
          <Labelled label={say('translate.comment')} isOptional>
            {(control) => (
              <textarea
                {...control}
                rows={1}
                value={value.comment}
                onChange={({ target }) => set(['comment'], target.value)}
              />
            )}
          </Labelled>
        </div>
        <p className={small}>{say('translate.keys')}</p>
        <Bar text={editing.status}>
          <Action
            look="primary"
            icon={Save}
            label={say('translate.saveAndNext')}
            aria-keyshortcuts="Control+Enter"
            onClick={() => save(true)}
          />
          <Action look="compact" label={say('form.save')} onClick={() => save(false)} />
          <ActionLink to={textUrl(tag, next)} look="compact" label={say('translate.skip')} />
          {editing.isChanged && <Discard onDiscard={editing.discard} />}
        </Bar>
        <PageTexts text={open} />
      </div>
      <Preview
        url={editing.checked?.preview}
        waitingFor={
          problems.some(({ severity }) => severity === 'error') ? [languageName(tag)] : []
        }
        isSaved={false}
        following={Object.values(value.texts).at(-1) || english}
        onChoose={choose}
      />
    </div>
  );
}

export function TextScreen(): ReactNode {
  const text = useLoaderData<OpenText>();
  const { tag } = text.language;
  const position = text.onPage.findIndex(({ key }) => key === text.key) + 1;
  return (
    <Screen
      title={say('translate.heading', {
        page: pageName(text),
        position,
        total: text.onPage.length,
      })}
      parent={{ to: languageUrl(tag), name: languageName(tag) }}
      isWide
    >
      <TextForm key={text.key} text={text} />
    </Screen>
  );
}
