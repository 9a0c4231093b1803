import { each, noteOf } from '#schema/declared-fields.ts';
import { keywords } from '#schema/fields.ts';
import { KeywordsRef, MarkdownRef, TextRef } from '#schema/values.ts';
import { linesOf } from '#i18n/split.ts';
import {
  lostFile,
  splitKey,
  writtenNamespaces,
  type LanguageFolder,
} from '../locales/language-folder.ts';
import type { Problem } from '../problems.ts';
import { didYouMean, limitedCandidates } from '../spelling.ts';
import { errorAt, type ContentField, type ContentFolder } from './read-content.ts';
import { whereIs, withUnusedTexts } from './unused-texts.ts';

/** A text's namespace and path, with the keys of its record and of the records around that. */
function textPathOf({ textSteps, keys }: ContentField): { namespace: string; path: string[] } {
  const own = keys.slice(-textSteps.filter((step) => step === each).length);
  const [namespace = '', ...path] = textSteps.map((step) =>
    step === each ? (own.shift() ?? '') : step,
  );
  return { namespace, path };
}

/** The shared records of this kind that English has, such as the blog's categories. */
function sharedKeys({ textSteps }: ContentField, english: LanguageFolder): string[] {
  const group = `${textSteps[0]}:${textSteps[1]}.`;
  const keys = [...english.entries.keys()].filter((key) => key.startsWith(group));
  return [...new Set(keys.flatMap((key) => splitKey(key).path[1] ?? []))];
}

function unknownLabels({ fields, locate }: ContentFolder, english: LanguageFolder): Problem[] {
  const keys = limitedCandidates([...english.entries.keys()]);
  return fields.flatMap((field) => {
    if (field.info.type !== 'label' || !(field.value instanceof TextRef)) return [];
    const key = field.value.textKey;
    const { namespace } = splitKey(key);
    if (english.entries.has(key) || english.unreadable.has(namespace)) return [];
    const fix = `${didYouMean(key, keys())}Add it to ${english.path}/${namespace}.json, or name another.`;
    return errorAt(locate, field, `There is no English text ${key}.`, fix);
  });
}

function spareCues({ content, locate }: ContentFolder, english: LanguageFolder): Problem[] {
  return (content.videos?.items ?? []).flatMap(({ captions, cues = [] }, index): Problem[] => {
    const lines = linesOf(english.entries.get(captions.textKey)?.text ?? '').length;
    if (!lines || cues.length <= lines) return [];
    return [
      {
        severity: 'error',
        ...locate('videos', ['items', index, 'cues']),
        key: captions.textKey,
        message: `This video has ${cues.length} cues, but its captions have only ${lines} line(s).`,
        fix: 'Give one cue for each line of the captions, or remove "cues".',
      },
    ];
  });
}

/** One error for each English file that has lost all the texts that its records need. */
export function lostRecordFiles({ fields }: ContentFolder, english: LanguageFolder): Problem[] {
  const written = writtenNamespaces(english);
  const needing = new Map<string, Set<unknown>>();
  for (const { info, holder, textSteps, keys } of fields) {
    const [namespace = ''] = textSteps;
    if (info.type !== 'text' || written.has(namespace) || !info.isRequired(holder)) continue;
    needing.set(namespace, (needing.get(namespace) ?? new Set()).add(keys[0]));
  }
  // Whoever adds a first record is better served by the list of what to write.
  return [...needing].flatMap(([namespace, records]) =>
    records.size > 1 ? lostFile(english, namespace) : [],
  );
}

/** A record's `format` holds for its own long texts, and for those of the records in it. */
function isMarkdown({ content }: ContentFolder, { info, collection, path }: ContentField): boolean {
  if (info.type !== 'text' || info.format !== 'paragraphs') return false;
  let around: unknown = content[collection];
  return path.slice(0, -1).some((step) => {
    around = Reflect.get(Object(around), step);
    return Reflect.get(Object(around), 'format') === 'markdown';
  });
}

function refTo(key: string, field: ContentField, folder: ContentFolder): TextRef {
  if (field.info === keywords) return new KeywordsRef(key);
  return isMarkdown(folder, field) ? new MarkdownRef(key) : new TextRef(key);
}

/** Once the records have their texts. */
export function markdownKeysOf({ fields }: ContentFolder): Set<string> {
  const texts = fields.map(({ holder, path }) => holder[String(path.at(-1))]);
  return new Set(texts.flatMap((text) => (text instanceof MarkdownRef ? text.textKey : [])));
}

/** Gives each record its texts. Every required text must be in English, and have its record. */
export function resolveTexts(folder: ContentFolder, english: LanguageFolder): Problem[] {
  const owned = new Map<string, ContentField>();
  const missing: Problem[] = [];
  for (const field of folder.fields) {
    const { info, holder, collection, keys } = field;
    if (info.type !== 'text') continue;
    const { namespace, path } = textPathOf(field);
    const name = path.at(-1) ?? '';
    const key = `${namespace}:${path.join('.')}`;
    const [isWritten, isRequired] = [english.entries.get(key)?.text, info.isRequired(holder)];
    owned.set(key, field);
    if (isWritten || isRequired) holder[name] = refTo(key, field, folder);
    if (isWritten || !isRequired || english.unreadable.has(namespace)) continue;

    const add = `${english.path}/${namespace}.json, add "${name}" under ${whereIs(key)}.`;
    const others = field.shared ? sharedKeys(field, english) : [];
    const fix =
      others.length > 0
        ? `${didYouMean(keys.at(-1) ?? '', others)}Write one of: ${others.join(', ')}. Or, in ${add}`
        : `In ${add}`;
    missing.push({
      severity: 'error',
      ...folder.locate(collection, field.path.slice(0, -1)),
      key,
      message: `"${keys.at(-1)}" has no English "${name}". ${noteOf(info)}`,
      fix: info.alternative ? `${fix} ${info.alternative}` : fix,
    });
  }
  return [
    ...withUnusedTexts(missing, owned, folder, english),
    ...unknownLabels(folder, english),
    ...spareCues(folder, english),
  ];
}
