// Finds the form and the field that a problem or a text belongs to.
import { getLocation } from 'jsonc-parser';
import { withoutPlural } from '#schema/text-keys.ts';
import { readText } from '#project/files/text-file.ts';
import { mediaFolder } from '#project/media/read-media.ts';
import type { Problem } from '#project/problems.ts';
import { isSamePlace, type Place } from '../shared/fields.ts';
import { pathsIn, valueAt, type Path } from '../shared/values.ts';
import { slotsIn } from './form-values.ts';
import { translationOf } from './snapshot.ts';
import { allEntries, sections, type Entry, type Written } from './written.ts';

/** A field of a form. A list as a whole has a place with no key. */
export type Spot = { place: Place; path: Path; title: string };

/** `tag` is given for a problem in a translation. */
export type Located = Problem & { spot?: Spot; tag?: string };

export type Locator = {
  ofText(key: string): Spot | undefined;
  ofFact(collection: string, path: Path): Spot | undefined;
  ofProblem(this: void, problem: Problem): Located;
};

const spotIn = ({ place, title }: Entry, path: Path): Spot => ({ place, title, path });

/** The reverse of `pathName`. */
function pathNamed(name: string): Path {
  return [...name.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([step, index]) =>
    index ? Number(index) : step,
  );
}

function pathAtLine(root: string, { file, line = 1 }: Problem): Path {
  const text = readText(root, file, []) ?? '';
  const [start = ''] = new RegExp(`^(?:.*\\n){${line - 1}}\\s*\\S`).exec(text) ?? [];
  return getLocation(text, start.length).path.filter((step) => step !== '');
}

/** A shared text stands in many forms. `first` is the one to prefer. */
export function locatorOf(written: Written, first?: Place): Locator {
  const entries = allEntries(written);
  const isFirst = ({ place }: Entry): boolean => isSamePlace(place, first);
  const texts = new Map(
    [...entries.filter(isFirst), ...entries]
      .flatMap((entry) =>
        slotsIn(entry, entry.value).map(({ key, path }) => ({ key, spot: spotIn(entry, path) })),
      )
      .flatMap(({ key, spot }) => [key, withoutPlural(key)].map((name) => [name, spot] as const))
      .toReversed(),
  );

  function ofFact(collection: string, path: Path): Spot | undefined {
    const own = entries.filter(({ place }) => place.collection === collection);
    const record = own.find(
      ({ at }) => at.length > 0 && at.every((step, depth) => step === path[depth]),
    );
    if (record) return spotIn(record, path.slice(record.at.length));
    const list = sections.find(
      (place) => place.collection === collection && place.list === path[0],
    );
    const place =
      list ??
      own.find(({ at }) => at.length === 0)?.place ??
      sections.find((each) => each.collection === collection);
    return place && { place, title: '', path: list ? [] : path };
  }

  function ofMedia(name: string): Spot | undefined {
    return [...entries.filter(isFirst), ...entries].flatMap((entry) =>
      pathsIn(entry.value)
        .filter((path) => valueAt(entry.value, path) === name)
        .map((path) => spotIn(entry, path)),
    )[0];
  }

  function ofProblem(problem: Problem): Located {
    const { file, key = '' } = problem;
    const tag = translationOf(file);
    if (tag) return { ...problem, tag };
    const namespace = /^locales\/.*\/(.*)\.json$/.exec(file)?.[1];
    const collection = /^src\/content\/([^/]+)\.json$/.exec(file)?.[1];
    const spot =
      texts.get(key) ??
      (namespace && texts.get(`${namespace}:${pathAtLine(written.root, problem).join('.')}`)) ??
      (collection &&
        ofFact(
          collection,
          /^[\w.[\]-]+$/.test(key) ? pathNamed(key) : pathAtLine(written.root, problem),
        )) ??
      (file.startsWith(mediaFolder) && ofMedia(file.slice(mediaFolder.length + 1)));
    return spot ? { ...problem, spot } : problem;
  }

  return { ofText: (key) => texts.get(key), ofFact, ofProblem };
}
