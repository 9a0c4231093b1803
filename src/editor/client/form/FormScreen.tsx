import { Save } from 'lucide';
import { useEffect, useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import { useLoaderData, useLocation, useNavigate, useRevalidator } from 'react-router-dom';
import { Notice } from '#ui/Notice.tsx';
import type { OpenForm } from '../../server/forms.ts';
import type { Spot } from '../../server/locate.ts';
import { blankOf, isSamePlace, titleFieldOf, type Group, type Place } from '../../shared/fields.ts';
import { groupOf, textOf, valueAt, type Value } from '../../shared/values.ts';
import { Action } from '../blocks/Action.tsx';
import { Bar } from '../blocks/Bar.tsx';
import { split } from '../blocks/blocks.css.ts';
import { ConflictView } from '../blocks/ConflictView.tsx';
import { Discard } from '../blocks/Discard.tsx';
import { FieldProblems } from '../blocks/Labelled.tsx';
import { report } from '../blocks/news.ts';
import { Failure } from '../blocks/Problems.tsx';
import { Screen } from '../blocks/Screen.tsx';
import { useEditing } from '../blocks/useEditing.ts';
import { Preview } from '../preview/Preview.tsx';
import { call } from '../server.ts';
import { newUrl, placeUrl, spotUrl } from '../urls.ts';
import { pathName, placeName, recordNoun, say, sectionName } from '../words.ts';
import { fieldId, focusField, FormContext } from './context.ts';
import { Control } from './Control.tsx';
import * as styles from './form.css.ts';
import { Fields } from './groups.tsx';
import { linksId } from './plain.tsx';

type Loaded = OpenForm & { place: Place; url: string; start: Value; isNew: boolean };

/** With a list and no key, it is the form of a new record, which may start as a `copy`. */
export async function loadForm(place: Place, copy?: string): Promise<Loaded> {
  const isNew = Boolean(place.list && !place.key);
  const form = await call('openForm', { place: { ...place, key: copy ?? place.key } });
  if (!isNew) return { ...form, place, isNew, url: placeUrl(place), start: form.value };
  const name = titleFieldOf(form.field) ?? '';
  const original = groupOf(form.value);
  // Two records cannot answer at the same URL.
  const copied = {
    ...original,
    key: undefined,
    aliases: undefined,
    url: undefined,
    [name]: say('list.copyOf', { title: textOf(original[name]) }),
  };
  return {
    ...form,
    place,
    isNew,
    url: newUrl(place, copy),
    value: undefined,
    start: form.value ? copied : blankOf(form.field),
  };
}

/** Only a new record shows its key. After that, Rename changes it. */
function withKeyField(field: Group): Group {
  const { key: _hidden, ...others } = field.fields;
  return {
    ...field,
    fields: { ...others, key: { type: 'string', optional: true, note: say('form.keyNote') } },
  };
}

export function FormScreen(): ReactNode {
  const {
    field,
    place,
    url,
    start,
    isNew,
    options,
    value: saved,
    title: savedTitle,
  } = useLoaderData<Loaded>();
  const [navigate, { revalidate }, location] = [useNavigate(), useRevalidator(), useLocation()];
  const title = isNew ? say('list.new', { noun: recordNoun(place) }) : placeName(place, savedTitle);
  const editing = useEditing({
    url,
    title,
    saved,
    start,
    check: async (value) => (value === undefined ? undefined : call('checkForm', { place, value })),
    save: (edit) => call('saveForm', { place, ...edit }),
  });
  const { value, checked, error, isChanged } = editing;
  const [following, setFollowing] = useState('');

  useLayoutEffect(() => {
    const asked = new URLSearchParams(location.search).get('field');
    if (asked) focusField(fieldId([asked]));
  }, [location]);

  const save = (): void =>
    editing.save(async (done) => {
      await (isNew ? navigate(placeUrl(done.place), { replace: true }) : revalidate());
      report(say(done.save ? 'form.saved' : 'form.nothingToSave'), done.save);
    });
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    save();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const parent = place.list
    ? { to: placeUrl({ ...place, key: undefined }), name: sectionName(place) }
    : { to: '/', name: say('menu.content') };
  if (value === undefined) {
    return (
      <Screen title={title} parent={parent}>
        <Notice>{say('form.gone')}</Notice>
        <Bar />
      </Screen>
    );
  }

  const isHere = (spot: Spot | undefined): boolean => isSamePlace(spot?.place, checked?.place);
  const own = (checked?.problems ?? []).filter(({ spot }) => isHere(spot));
  // A field that nobody has come to yet is no mistake, until Save is pressed.
  const problems = own.filter(
    ({ spot }) =>
      error || (spot && [value, start].some((each) => textOf(valueAt(each, spot.path)))),
  );
  // A new record has no URL of its own yet.
  const linkOf = (spot: Spot): string => spotUrl(spot, isHere(spot) ? url : undefined);
  const waiting = checked?.problems.filter(({ severity }) => severity === 'error') ?? [];

  async function open(words: string, preview: string): Promise<boolean> {
    const { spot } = await call('clicked', { words, preview, place: checked?.place });
    if (spot) await navigate(linkOf(spot), { replace: isHere(spot) });
    return Boolean(spot);
  }

  return (
    <Screen title={title} parent={parent} isWide>
      <div className={split}>
        <form
          className={styles.fields}
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            save();
          }}
          onChange={({ target }) =>
            setFollowing(target instanceof HTMLTextAreaElement ? target.value : '')
          }
        >
          <ConflictView conflict={editing.conflict} nameOf={(path) => pathName(place, path)} />
          <Failure error={error} linkOf={linkOf} />
          <FormContext
            value={{
              place,
              value,
              change: editing.change,
              options,
              problems,
              contrast: checked?.contrast,
            }}
          >
            <FieldProblems id="form" problems={own.filter(({ spot }) => spot?.path.length === 0)} />
            <Fields
              field={isNew ? withKeyField(field) : field}
              path={[]}
              label={title}
              Inner={Control}
            />
          </FormContext>
          <datalist id={linksId}>
            {options.links.map((link) => (
              <option key={link.value} value={link.value}>
                {link.title}
              </option>
            ))}
          </datalist>
          <Bar text={editing.status}>
            <Action
              type="submit"
              look="primary"
              icon={Save}
              label={say('form.save')}
              aria-keyshortcuts="Control+S"
            />
            {isChanged && <Discard onDiscard={editing.discard} />}
          </Bar>
        </form>
        <Preview
          url={checked?.preview}
          waitingFor={waiting.map(({ spot, file }) =>
            spot ? pathName(spot.place, spot.path) || file : file,
          )}
          isSaved={!isChanged}
          following={following}
          onChoose={open}
        />
      </div>
    </Screen>
  );
}
