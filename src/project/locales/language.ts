import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { properName } from '#schema/fields.ts';
import { baseLanguage, type Direction, type Language } from '#schema/language.ts';
import { pluralForms, type PluralForm } from '#schema/text-keys.ts';
import { readOptionalFile } from '../files/json-file.ts';
import type { Problem } from '../problems.ts';
import type { LanguageFolder } from './language-folder.ts';
import type { State } from './marks.ts';

const shape = /^[a-z]{2,3}(?:-([a-z]{4}))?(?:-(?:[a-z]{2}|\d{3}))?$/i;
const scripts = new Intl.DisplayNames(baseLanguage, { type: 'script', fallback: 'none' });

// Intl knows the direction only of languages that it has formats for, but the script of them all.
const rightToLeftScripts = /^(Adlm|Arab|Aran|Hebr|Mand|Mend|Nkoo|Rohg|Samr|Syrc|Thaa|Yezi)$/;

export const pseudoTags = { accented: 'en-XA', rightToLeft: 'ar-XB' };

/** `pt_BR` and `pt-br` are `pt-BR`. A name such as `backup` or `fr-copy` is no tag. */
export function canonicalTag(name: string): string | undefined {
  const match = shape.exec(name.replaceAll('_', '-'));
  if (!match || (match[1] && !scripts.of(match[1].replace(/^./, (c) => c.toUpperCase())))) {
    return undefined;
  }
  const [tag] = Intl.getCanonicalLocales(match[0]);
  return tag && !Object.values(pseudoTags).includes(tag) ? tag : undefined;
}

/** `pt` for `pt-BR`. The languages of one family rightly share most of their texts. */
export function familyOf(tag: string): string {
  return new Intl.Locale(tag).language;
}

export function directionOf(tag: string): Direction {
  return rightToLeftScripts.test(new Intl.Locale(tag).maximize().script ?? '') ? 'rtl' : 'ltr';
}

function ownNameOf(tag: string): string | undefined {
  const names = new Intl.DisplayNames([tag, baseLanguage], { type: 'language', fallback: 'none' });
  // Georgian has capitals, but never starts a word with one.
  return names.of(tag)?.replace(/^\P{Script=Georgian}/u, (first) => first.toLocaleUpperCase(tag));
}

/** The plural forms of a language, in order, each with the first few numbers that take it. */
export type PluralRules = Map<PluralForm, number[]>;

/** They reach every form that a whole number below a million can. */
const everydayCounts = Array.from({ length: 121 }, (_, number) => number);
const trialNumbers = [...everydayCounts, 1_000_000];

export function pluralRulesOf(tag: string): PluralRules {
  // Without the second tag, a language unknown to Intl would follow this computer's own.
  const rules = new Intl.PluralRules([tag, baseLanguage]);
  const { pluralCategories } = rules.resolvedOptions();
  return new Map(
    pluralForms
      .filter((form) => pluralCategories.includes(form))
      .map((form) => {
        const numbers = trialNumbers.filter((number) => rules.select(number) === form);
        return [form, numbers.length > 0 ? numbers.slice(0, 3) : [1.5]];
      }),
  );
}

/** False for a form that only fractions or millions take, which translation platforms leave out. */
export function isReachable(form: PluralForm, rules: PluralRules): boolean {
  return (rules.get(form) ?? [0]).some((number) => everydayCounts.includes(number));
}

/** The form that stands in for such a one: that of large numbers, and so sure to show its count. */
export function neighbourForm(rules: PluralRules): PluralForm {
  return isReachable('other', rules) ? 'other' : 'many';
}

const settingsSchema = z.strictObject({
  name: properName.optional(),
  direction: z.enum(['ltr', 'rtl']).optional(),
  modelTranslated: z.boolean().optional(),
  reviewed: z.boolean().optional(),
  draft: z.boolean().optional(),
});

/** A file beside a language's folder, named like the folder or like its tag. */
export function fileBeside(
  root: string,
  { tag, path }: Pick<LanguageFolder, 'tag' | 'path'>,
  kind: 'settings' | 'baseline' | 'review' | 'glossary',
): string {
  const likeFolder = `${path}.${kind}.json`;
  return existsSync(join(root, likeFolder)) ? likeFolder : `locales/${tag}.${kind}.json`;
}

/** `usualState` is that of each text that has none of its own. */
export function readLanguage(
  root: string,
  folder: LanguageFolder,
  problems: Problem[],
): { language: Language; usualState: State } {
  const { tag } = folder;
  const file = fileBeside(root, folder, 'settings');
  const settings = readOptionalFile(root, file, settingsSchema, problems) ?? {};
  const name = settings.name ?? ownNameOf(tag);
  if (!name) {
    problems.push({
      severity: 'warning',
      file,
      message: `The name of the language "${tag}" is not known, so the switcher shows its tag.`,
      fix: 'Write { "name": "its own name" } in this file.',
    });
  }
  const language: Language = {
    tag,
    name: name ?? tag,
    direction: settings.direction ?? directionOf(tag),
    unreviewed: Boolean(settings.modelTranslated && !settings.reviewed),
    ...(settings.draft && { draft: true }),
  };
  if (settings.reviewed) return { language, usualState: 'reviewed' };
  return { language, usualState: settings.modelTranslated ? 'model-translated' : 'translated' };
}

/** The folder of each language by its tag, in order. */
export function findLanguages(root: string, problems: Problem[]): Map<string, string> {
  const locales = join(root, 'locales');
  const folders = new Map<string, string>();
  for (const name of existsSync(locales) ? readdirSync(locales).sort() : []) {
    const path = `locales/${name}`;
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (/^[._]/.test(name) || !stats?.isDirectory()) continue;
    if (!readdirSync(join(root, path)).some((file) => /^[^.].*\.json/i.test(file))) continue;

    const tag = canonicalTag(name);
    if (!tag) {
      problems.push({
        severity: 'warning',
        file: path,
        message: `"${name}" is not a language tag, so this folder is not read.`,
        fix: 'Name it with a tag, such as "ha" for Hausa or "pt-BR", or move it elsewhere.',
      });
    } else if (folders.has(tag)) {
      problems.push({
        severity: 'error',
        file: path,
        message: `This folder and ${folders.get(tag)} are both the language ${tag}.`,
        fix: 'Keep one of the two.',
      });
    } else folders.set(tag, path);
  }
  return new Map([...folders].sort(([one], [other]) => (one < other ? -1 : 1)));
}
