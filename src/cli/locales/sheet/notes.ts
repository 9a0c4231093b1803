import type { TextGroup } from '#schema/text-keys.ts';
import { recordTextOf } from '#build/content/record-kinds.ts';
import { placeholdersIn, tagsIn } from '#build/locales/markup.ts';
import type { PluralRules } from '#build/locales/plural-rules.ts';
import type { Slot } from '#build/locales/source-texts.ts';

const groupNotes: Partial<Record<TextGroup, string>> = {
  common: 'Shared by many pages: menus, buttons and labels.',
  contact: 'Part of the contact form, or of what stands beside it.',
  home: 'Part of the home page.',
  pages: 'A heading, a label or a sentence of a page.',
  search: 'Part of the search or of the site map.',
};

/** The note of the innermost group that has one. */
function groupNote(key: string): string | undefined {
  const notes = Object.entries(groupNotes).filter(
    ([group]) => key.startsWith(`${group}.`) || key.startsWith(`${group}:`),
  );
  return notes.sort(([one], [other]) => other.length - one.length)[0]?.[1];
}

export function noteFor({ key, english, form }: Slot, rules: PluralRules): string {
  const placeholders = new Set(placeholdersIn(english).map(({ written }) => written));
  const tags = new Set(tagsIn(english).whole.map((name) => `<${name}>…</${name}>`));
  return [
    recordTextOf(key)?.note ?? groupNote(key),
    form && `Plural form "${form}", for numbers such as ${(rules.get(form) ?? [0]).join(', ')}.`,
    placeholders.size > 0 && `Keep ${[...placeholders].join(' and ')}: the site fills this in.`,
    tags.size > 0 && `Keep ${[...tags].join(' and ')} around the same words.`,
  ]
    .filter(Boolean)
    .join(' ');
}
