import { recordNamespaces, textFieldAt } from '#schema/declared-fields.ts';
import { withoutPlural, type PluralForm } from '#schema/text-keys.ts';
import type { ContentFolder } from '../content/read-content.ts';
import { markdownKeysOf } from '../content/record-texts.ts';
import type { Problem } from '../problems.ts';
import { hashOf } from './baseline.ts';
import { interfaceTexts } from './interface-texts.ts';
import { formOf, splitKey, type LanguageFolder } from './language-folder.ts';
import type { PluralRules } from './language.ts';
import { readMarkdown, strayMarkup, withoutCode } from './markdown.ts';
import { unfilledIn } from './text-checks.ts';

/** One English text. The forms of a plural are one text, since languages differ in how many. */
export type SourceText = {
  /** Without a plural suffix. */
  key: string;
  /** For a plural, its `other` form. */
  text: string;
  forms?: Partial<Record<PluralForm, string>>;
  hash: string;
  markdown: boolean;
  /** The placeholders in it that the site does not fill in, as they are written. */
  unfilled: Set<string>;
};

export type SourceTexts = Map<string, SourceText>;

/** One place for a translator to fill in: a text, or one form of a plural. */
export type Slot = { key: string; english: string; form?: PluralForm };

export function slotFor({ key, text, forms }: SourceText, form: PluralForm): Slot {
  return { key: `${key}_${form}`, english: forms?.[form] ?? text, form };
}

export function slotsOf(source: SourceText, rules: PluralRules): Slot[] {
  if (!source.forms) return [{ key: source.key, english: source.text }];
  return [...rules.keys()].map((form) => slotFor(source, form));
}

/** A plural has a line for each form. */
export function wholeEnglish({ text, forms }: SourceText): string {
  return forms ? Object.values(forms).join('\n') : text;
}

/** What the site fills in besides `firm`. Unknown for a text that is newer than the list. */
function placeholdersOf(fullKey: string): string[] | undefined {
  const field = textFieldAt(splitKey(fullKey));
  if (field) return field.info.placeholders ?? [];
  return interfaceTexts.get(withoutPlural(fullKey));
}

export function readSourceTexts(
  english: LanguageFolder,
  folder: ContentFolder,
  problems: Problem[],
): SourceTexts {
  const markdownKeys = markdownKeysOf(folder);
  const sources: SourceTexts = new Map();
  for (const [fullKey, entry] of english.entries) {
    const report = (message: string, fix: string): void => {
      problems.push({ severity: 'error', ...entry.place(), key: fullKey, message, fix });
    };
    if (!entry.text) {
      const { namespace } = splitKey(fullKey);
      if (recordNamespaces.has(namespace) || english.unreadable.has(namespace)) continue;
      report('This text is empty, and every language falls back to it.', 'Write it in English.');
    }

    const key = withoutPlural(fullKey);
    const form = formOf(fullKey);
    const markdown = markdownKeys.has(key);
    const source = sources.get(key) ?? {
      key,
      text: entry.text,
      hash: '',
      markdown,
      unfilled: new Set(),
    };
    if (markdown)
      for (const { message, fix } of readMarkdown(entry.text).errors) report(message, fix);
    const stray = markdown ? undefined : strayMarkup(entry.text);
    const field = stray && textFieldAt(splitKey(key));
    // The format of a record that could not be read is unknown.
    if (stray && (!field || folder.content[field.collection])) {
      problems.push({ severity: 'warning', ...entry.place(), key: fullKey, ...stray });
    }
    const unfilled = entry.text.includes('{')
      ? unfilledIn(markdown ? withoutCode(entry.text) : entry.text, placeholdersOf(fullKey))
      : [];
    for (const { written, ...explanation } of unfilled) {
      source.unfilled.add(written);
      problems.push({ severity: 'warning', ...entry.place(), key: fullKey, ...explanation });
    }
    if (form) {
      const lacking = ['one', 'other'].find((each) => !english.entries.has(`${key}_${each}`));
      if (lacking) report(`This plural has no "_${lacking}" form.`, `Add "${key}_${lacking}".`);
      source.forms = { ...source.forms, [form]: entry.text };
      source.text = source.forms.other ?? entry.text;
    }
    source.hash = hashOf(source.forms ? Object.values(source.forms).sort() : [source.text]);
    sources.set(key, source);
  }
  return sources;
}
