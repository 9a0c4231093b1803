// The editor's own words. Whatever a schema names has a plain label here, or else one made from its name.
import { createInstance } from 'i18next';
import { baseLanguage } from '#schema/language.ts';
import type { Leaves, TextKey } from '#schema/text-keys.ts';
import words from '../locales/en.json' with { type: 'json' };
import type { Change } from '../server/changes.ts';
import type { Spot } from '../server/locate.ts';
import { interfaceCollection, type Place } from '../shared/fields.ts';
import type { Path } from '../shared/values.ts';

export type Word = Leaves<typeof words>;

export const translator = createInstance();
void translator.init({
  lng: baseLanguage,
  resources: { [baseLanguage]: { translation: words } },
  initAsync: false,
  // A writer's words fill the placeholders, and React escapes them.
  interpolation: { escapeValue: false, nestingPrefix: '\0' },
});

/** The site's building blocks are typed with the site's keys. */
export const asTextKey = (word: string): TextKey => word as TextKey;

export function say(word: Word, values: Record<string, string | number> = {}): string {
  return translator.t(asTextKey(word), {
    replace: values,
    count: values.count as number | undefined,
  });
}

/** A form holds this for a date or a time that its control cannot read. No schema accepts it. */
export const unfinished = say('form.unfinished.value');

/** The first of these words that exists. */
export function sayAny(...names: string[]): string | undefined {
  const found = names.find(
    (name) => typeof translator.getResource(baseLanguage, 'translation', name) === 'string',
  );
  return found && say(found as Word);
}

/** "perInstalment" is "Per instalment". */
function fromName(name: string): string {
  const spaced = name
    .replace(/(?<=[a-z\d])(?=[A-Z])|[_-]/g, ' ')
    .replaceAll('.', ': ')
    .toLowerCase();
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

const namesIn = (path: Path): string[] => path.filter((step) => typeof step === 'string');

export function labelOf({ collection }: Place, path: Path): string {
  const [name = '', outer = collection] = namesIn(path).toReversed();
  if (collection === interfaceCollection) return fromName(name);
  return sayAny(`fieldsIn.${outer}.${name}`, `fields.${name}`) ?? fromName(name);
}

/** What one entry of a list in a form is called. */
export function entryNameOf(path: Path): string {
  const name = namesIn(path).at(-1);
  const isInner = typeof path.at(-1) === 'number';
  return sayAny(`entries.${name}${isInner ? 'Entry' : ''}`) ?? say('entries.other');
}

export const choiceLabel = (choice: string): string =>
  sayAny(`choices.${choice}`) ?? fromName(choice);

const placeWord = ({ collection, list = 'settings' }: Place): string =>
  `places.${collection}.${list}`;

export function sectionName(place: Place): string {
  const { collection, list } = place;
  const made = fromName(list && list !== 'items' ? list : collection);
  return sayAny(`${placeWord(place)}.name`, placeWord(place)) ?? made;
}

export const recordNoun = (place: Place): string =>
  sayAny(`${placeWord(place)}.one`) ?? say('list.record');

/** `title` is that of its record, if it is one. */
export function placeName(place: Place, title = ''): string {
  if (place.collection === interfaceCollection && place.key) return fromName(place.key);
  return title || place.key || sectionName(place);
}

export function pathName(place: Place, path: Path): string {
  return path
    .flatMap((step, at) => {
      if (typeof step === 'number') return `${entryNameOf(path.slice(0, at))} ${step + 1}`;
      return typeof path[at + 1] === 'number' ? [] : labelOf(place, path.slice(0, at + 1));
    })
    .join(say('between'));
}

export function spotName({ place, title, path }: Spot): string {
  const names = [sectionName(place), place.key && placeName(place, title), pathName(place, path)];
  return names.filter(Boolean).join(say('between'));
}

const languageNames = new Intl.DisplayNames(baseLanguage, { type: 'language' });

export const languageName = (tag: string): string => languageNames.of(tag) ?? tag;

export function describeChange(change: Change): string {
  if (change.kind === 'file') return say('changes.file', { file: change.file });
  if (change.kind === 'translated') {
    return say('changes.translated', { language: languageName(change.tag), count: change.count });
  }
  const { kind, place, title } = change;
  const fields = 'fields' in change ? change.fields.map((name) => labelOf(place, [name])) : [];
  const values = {
    section: sectionName(place),
    title: placeName(place, title),
    fields: fields.join(', '),
  };
  return say(kind === 'changed' && !place.key ? 'changes.settings' : `changes.${kind}`, values);
}
