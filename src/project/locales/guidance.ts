import { noteOf, textFieldAt } from '#schema/declared-fields.ts';
import type { Guidance } from '#schema/fields.ts';
import { interfaceNotes } from '#schema/interface-notes.ts';
import { splitKey } from './language-folder.ts';
import { isReachable, type PluralRules } from './language.ts';
import type { Slot, SourceText } from './source-texts.ts';
import { lengthOf, placeholdersIn, tagsIn, type Placeholder } from './text-checks.ts';

const interfaceGuidance = new Map(Object.entries(interfaceNotes));

/** That of the text itself, or else of the innermost group that has any. */
function ofInterfaceText({ key, text }: SourceText): Guidance {
  const { namespace, path } = splitKey(key);
  const groups = path.map((_, at) => `${namespace}:${path.slice(0, at + 1).join('.')}`);
  const found = groups.flatMap((group) => interfaceGuidance.get(group) ?? []).at(-1) ?? '';
  const { note, ...rest } = typeof found === 'string' ? { note: found } : found;
  const lines = text.includes('\n') ? ' Keep one item or paragraph on each line.' : '';
  return { ...rest, note: (note + lines).trim() };
}

/** What the schema says of a text. A translation may always be as long as its English. */
export function guidanceOf(source: SourceText): Guidance {
  const field = textFieldAt(splitKey(source.key))?.info;
  const { note, kind, limit } = field
    ? { ...field, note: noteOf(field, source.markdown) }
    : ofInterfaceText(source);
  return { note, kind, limit: limit && Math.max(limit, lengthOf(source.text, source)) };
}

const placeholderMeanings = new Map([
  ['firm', 'the firm’s name'],
  ['count', 'the number'],
  ['page', 'the page’s title'],
  ['topic', 'a service, course or role'],
  ['query', 'what the visitor typed'],
  ['language', 'the current language'],
]);

function explained({ written, name }: Placeholder): string {
  return placeholderMeanings.has(name) ? `${written} (${placeholderMeanings.get(name)})` : written;
}

/** What to know about a plural form, and about the placeholders and tags in a text. */
export function slotNotes({ english, form }: Slot, rules: PluralRules): string[] {
  const placeholders = [...new Set(placeholdersIn(english).map(explained))].join(' and ');
  const tags = [...new Set(tagsIn(english).whole)].map((name) => `<${name}>…</${name}>`);
  return [
    form && `Plural form "${form}", for numbers such as ${(rules.get(form) ?? [0]).join(', ')}.`,
    form && !isReachable(form, rules) && 'It may stay empty.',
    placeholders && `Keep ${placeholders}, which the site fills in.`,
    tags.length > 0 && `Keep ${tags.join(' and ')} around the same words.`,
  ].filter((note): note is string => Boolean(note));
}
