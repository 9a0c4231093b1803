// Opens, previews and saves one form.
import { weakestPair } from '#generator/launch/contrast.ts';
import { urlOf } from '#schema/urls.ts';
import { baseLanguage } from '#schema/language.ts';
import { isSamePlace, titleOf, type Field, type Group, type Place } from '../shared/fields.ts';
import { isSame, type Value } from '../shared/values.ts';
import { filesFor } from './edits.ts';
import { joinTexts, slotsIn } from './form-values.ts';
import type { Located } from './locate.ts';
import { mediaFiles } from './media.ts';
import {
  contentFormOf,
  entriesIn,
  entryAt,
  readWritten,
  sections,
  type Written,
} from './written.ts';
import { respacedTranslations } from './respacing.ts';
import { save } from './saving.ts';
import type { TriedSite } from './trial.ts';
import { refuseNewErrors, tryFiles, type Workspace } from './workspace.ts';

export type Option = { value: string; title: string };

/** What the controls of a form offer. */
export type Options = {
  /** The records of each collection, and the shared ones of each group of texts. */
  records: Record<string, Option[]>;
  links: Option[];
  photo: string[];
  video: string[];
};

export type OpenForm = { field: Group; value: Value; title: string; options: Options };

function fieldsUnder(field: Field): Field[] {
  const inner =
    field.type === 'group'
      ? Object.values(field.fields)
      : field.type === 'list'
        ? [field.of]
        : field.type === 'either'
          ? field.options
          : [];
  return [field, ...inner.flatMap(fieldsUnder)];
}

function recordsFor(written: Written, form: Field): Options['records'] {
  const lists = fieldsUnder(form).flatMap((field): [string, Option[]][] => {
    if (field.type === 'reference') {
      return field.to.map((collection) => [
        collection,
        sections
          .filter((section) => section.collection === collection && section.list)
          .flatMap((section) => entriesIn(written, section))
          .map(({ place, title }) => ({ value: place.key ?? '', title })),
      ]);
    }
    const group = field.type === 'group' && field.record?.isShared && field.record.textsAt;
    if (!group) return [];
    const keys = written.textKeys
      .filter((key) => key.startsWith(`${group}.`))
      .map((key) => key.slice(group.length + 1).replace(/\..*/, ''));
    const titled = [...new Set(keys)].map((value) => ({
      value,
      title: titleOf(field, joinTexts({ field, textSteps: [] }, value, written.read)),
    }));
    return [[group, titled.filter(({ title }) => title)]];
  });
  return Object.fromEntries(lists);
}

function linksIn(site: TriedSite | undefined): Option[] {
  return [
    ...(site?.textPages().pages ?? []).flatMap(({ url, name }) =>
      url ? { value: url, title: name } : [],
    ),
    ...(site?.plan.project.publicFiles ?? []).map(({ name }) => ({
      value: `/${name}`,
      title: name,
    })),
  ];
}

/** A record that does not exist has its form, and no value. */
export async function openForm({ root, trials }: Workspace, place: Place): Promise<OpenForm> {
  const written = readWritten(root);
  const entry = entryAt(written, place);
  const { field } = entry ?? contentFormOf(place);
  if (field.type !== 'group') throw new Error('A form is a group of fields.');
  const options = {
    records: recordsFor(written, field),
    links: linksIn((await trials.run()).site),
    ...mediaFiles(root),
  };
  return { field, value: entry?.value, title: entry?.title ?? '', options };
}

/** The page that shows most of these texts. Settings without texts may have a page of their name. */
export function pageWith(
  site: TriedSite,
  keys: string[],
  { collection, key }: Partial<Place> = {},
): string {
  const ranked = site.textPages().pages.flatMap(({ url, keys: shown }) => {
    const isNamed = url?.endsWith(`/${key ?? collection}`);
    return url
      ? { url, rank: keys.filter((each) => shown.has(each)).length + (isNamed ? 0.5 : 0) }
      : [];
  });
  return ranked.toSorted((one, other) => other.rank - one.rank)[0]?.url ?? '/';
}

export function previewUrl({ id, plan }: TriedSite, path: string, tag = baseLanguage): string {
  // A language has no pages until it has a text.
  const shown = plan.languages.some(({ language }) => language.tag === tag) ? tag : baseLanguage;
  return `${urlOf(plan.settings.base, shown, path)}?version=${id}`;
}

export type Checked = {
  /** Its own, and every error elsewhere. */
  problems: Located[];
  /** Where the record will be, once it has its key. */
  place: Place;
  preview?: string;
  /** For each of the firm's colours, its weakest contrast and what that must be. */
  contrast?: Record<string, { ratio: number; least: number } | undefined>;
};

export async function checkForm(
  workspace: Workspace,
  asked: Place,
  value: Value,
): Promise<Checked> {
  const { files, place } = filesFor(readWritten(workspace.root), asked, value);
  const { problems: all, site } = await tryFiles(workspace, { files, place });
  const problems = all.filter(
    ({ severity, spot }) => severity === 'error' || isSamePlace(spot?.place, place),
  );
  if (!site) return { problems, place };
  const entry = entryAt(site.written, place);
  const keys = entry ? slotsIn(entry, entry.value).map(({ key }) => key) : [];
  const { colours } = site.plan.project.content.site;
  return {
    problems,
    place,
    preview: previewUrl(site, pageWith(site, keys, place)),
    contrast: Object.fromEntries(
      Object.keys(colours).map((name) => [name, weakestPair(colours, name)]),
    ),
  };
}

/** A save is a `conflict` if what is on disk is no longer what the form was opened with. */
export type Saved<More = unknown> =
  | { conflict: { theirs: Value } }
  | ({ conflict?: undefined; save: number | undefined; value: Value } & More);

export async function saveForm(
  workspace: Workspace,
  asked: Place,
  { base, value }: { base: Value; value: Value },
): Promise<Saved<{ place: Place }>> {
  let place = asked;
  let conflict: { theirs: Value } | undefined;
  const id = await save(workspace, async (write) => {
    const written = readWritten(workspace.root);
    const old = entryAt(written, asked);
    const theirs = old?.value;
    if (!isSame(theirs, base)) {
      conflict = { theirs };
      return;
    }
    const attempt = filesFor(written, asked, value);
    const translations = respacedTranslations(workspace.root, old, value);
    const files = [...attempt.files, ...translations.files];
    await refuseNewErrors(workspace, { ...attempt, files, tags: translations.tags });
    write(files);
    ({ place } = attempt);
  });
  return conflict
    ? { conflict }
    : { save: id, place, value: entryAt(readWritten(workspace.root), place)?.value };
}
