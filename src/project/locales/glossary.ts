import { z } from 'zod';
import { properName } from '#schema/fields.ts';
import { stemmerOf, termsOf } from '#schema/search-terms.ts';
import { readOptionalFile } from '../files/json-file.ts';
import type { Problem } from '../problems.ts';
import type { LanguageFolder } from './language-folder.ts';
import { fileBeside } from './language.ts';

/** An English term with its right translations, the preferred one first. A name has only itself. */
export type Term = { kind: 'term' | 'name'; english: string; approved: string[] };

export type Glossary = {
  /** The terms in an English text, and what is left of it without those that stay as they are. */
  find: (english: string) => { terms: Term[]; rest: string };
  /** Whether a translation has a term, in any of its forms. */
  has: (translation: string, term: Term) => boolean;
};

const namesFile = 'locales/do-not-translate.json';
const namesSchema = z.strictObject({ names: z.array(properName) });
const termsSchema = z.record(
  z.string(),
  z.union([properName, z.array(properName).min(1)], {
    error: 'Write the translation between double quotes, or a list of them: ["one", "another"].',
  }),
);

function patternOf({ kind, english }: Term): RegExp {
  const words = english.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, '\\s+');
  const forms = kind === 'name' ? words : `${words.replace(/y$/, '(?:y|ie(?=s))')}(?:e?s)?`;
  return new RegExp(
    `(?<![\\p{L}\\p{N}])${forms}(?![\\p{L}\\p{N}])`,
    kind === 'name' ? 'gu' : 'giu',
  );
}

/** A build makes no use of these files, so a mistake in one must not stop it. */
function readTerms<Value>(
  root: string,
  file: string,
  schema: z.ZodType<Value>,
  problems: Problem[],
): Value | undefined {
  const found: Problem[] = [];
  const value = readOptionalFile(root, file, schema, found);
  problems.push(...found.map((problem): Problem => ({ ...problem, severity: 'warning' })));
  return value;
}

export function readNames(root: string, problems: Problem[]): string[] {
  return readTerms(root, namesFile, namesSchema, problems)?.names ?? [];
}

export function readGlossary(
  root: string,
  folder: LanguageFolder,
  names: string[],
  problems: Problem[],
): Glossary {
  const own = readTerms(root, fileBeside(root, folder, 'glossary'), termsSchema, problems);
  const all: Term[] = [
    // A language's own word for a name comes first, and so overrules the list.
    ...Object.entries(own ?? {}).map(([english, approved]): Term => ({
      kind: 'term',
      english: english.trim(),
      approved: [approved].flat(),
    })),
    ...names.map((name): Term => ({ kind: 'name', english: name, approved: [name] })),
  ];
  // "Penetration test" is no "test".
  const patterns = all
    .filter(({ english }) => english)
    .sort((one, other) => other.english.length - one.english.length)
    .map((term) => ({ term, pattern: patternOf(term) }));
  const stemsOf = stemmerOf(folder.tag);

  return {
    find(english) {
      const terms: Term[] = [];
      let [unread, rest] = [english, english];
      const lower = english.toLowerCase();
      for (const { term, pattern } of patterns) {
        // Far quicker than the pattern, which few texts then need.
        if (!lower.includes(term.english.slice(0, -1).slice(0, 3).toLowerCase())) continue;
        const without = unread.replace(pattern, ' ');
        if (without === unread) continue;
        terms.push(term);
        unread = without;
        const stays = term.approved.some(
          (each) => each.toLowerCase() === term.english.toLowerCase(),
        );
        if (stays) rest = rest.replace(pattern, ' ');
      }
      return { terms, rest };
    },
    has(translation, { kind, english, approved }) {
      if (kind === 'name') return translation.replace(/\s+/g, ' ').includes(english);
      const words = termsOf(translation);
      const stems = new Set(words.flatMap(stemsOf));
      const isThere = (wanted: string): boolean =>
        words.some((word) => word.includes(wanted)) ||
        stemsOf(wanted).some((stem) => stems.has(stem));
      return approved.some((each) => termsOf(each).every(isThere));
    },
  };
}
