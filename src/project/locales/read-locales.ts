import { recordNamespaces } from '#schema/declared-fields.ts';
import { baseLanguage, type Language } from '#schema/language.ts';
import { interfaceNamespaces, withoutPlural, type Catalogue } from '#schema/text-keys.ts';
import { readContent, type ContentFolder } from '../content/read-content.ts';
import { lostRecordFiles, resolveTexts } from '../content/record-texts.ts';
import { strayEnglishFiles } from '../content/stray-files.ts';
import { stopOnErrors, type Problem } from '../problems.ts';
import { readBaseline, type Baseline } from './baseline.ts';
import { findCopies } from './copies.ts';
import { readGlossary, readNames, type Glossary } from './glossary.ts';
import { completeInterface, packageTexts } from './interface-texts.ts';
import { readLanguageFolder, splitKey, type LanguageFolder } from './language-folder.ts';
import { canonicalTag, fileBeside, findLanguages, readLanguage } from './language.ts';
import { readMarkEntries, type MarkFile } from './marks.ts';
import { review, type Review } from './review.ts';
import { readSourceTexts, type SourceTexts } from './source-texts.ts';

export type English = {
  language: Language;
  folder: LanguageFolder;
  sources: SourceTexts;
  /** The keys of the texts that came from the package. */
  borrowed: Set<string>;
  /** A warning for each interface file that is empty. */
  emptied: Problem[];
  /** What no language translates. */
  names: string[];
  /** The keys that have an error. */
  broken: Set<string>;
};

export type Translation = Review & {
  language: Language;
  folder: LanguageFolder;
  baseline: Baseline;
  marks: MarkFile;
  glossary: Glossary;
  /** Problems in reading its files, apart from those that the review found in its texts. */
  fileProblems: Problem[];
};

type Locales = {
  english: English;
  translations: Translation[];
  /** Folders that only repeat another language. A command works on one only when it is named. */
  copies: Translation[];
  /** Problems in English, and in the names of folders. Each translation carries its own. */
  problems: Problem[];
  /** Where English and the records disagree. That stops a build, but need not stop a translator. */
  recordProblems: Problem[];
};

/** The package's translations are a model's, so they join only a language whose pages say so. */
function borrowedTranslations({ tag, unreviewed }: Language, english: English): Catalogue {
  if (!unreviewed || english.borrowed.size === 0) return {};
  const folder = packageTexts(tag);
  const entries = [...folder.entries].filter(([key]) => english.borrowed.has(withoutPlural(key)));
  return review({ ...folder, entries: new Map(entries) }, english.sources, new Map()).catalogue;
}

function readTranslation(root: string, english: English, tag: string, path: string): Translation {
  const fileProblems: Problem[] = [];
  const namespaces = [
    ...new Set([...english.folder.files.keys(), ...interfaceNamespaces, ...recordNamespaces]),
  ];
  const folder = readLanguageFolder(root, { tag, path, namespaces }, fileProblems);
  const baseline = readBaseline(root, fileBeside(root, folder, 'baseline'), fileProblems);
  const { language, usualState: usual } = readLanguage(root, folder, fileProblems);
  const entries = readMarkEntries(root, fileBeside(root, folder, 'review'), fileProblems);
  const glossary = readGlossary(root, folder, english.names, fileProblems);
  const result = review(folder, english.sources, baseline);
  // An error in English would otherwise echo in every language, with advice to delete texts.
  const problems = result.problems.filter(
    ({ key = '' }) =>
      !english.folder.unreadable.has(splitKey(key).namespace) &&
      !english.broken.has(withoutPlural(key)),
  );
  const catalogue = { ...borrowedTranslations(language, english), ...result.catalogue };
  const files = { folder, baseline, marks: { entries, usual }, glossary, fileProblems };
  return { ...result, ...files, catalogue, problems, language };
}

export function problemsOf({ fileProblems, problems }: Translation): Problem[] {
  return [...fileProblems, ...problems];
}

/** Also gives the records of `content` their texts. */
export function readLocales(root: string, content: ContentFolder = readContent(root, [])): Locales {
  const problems: Problem[] = [];
  const paths = findLanguages(root, problems);
  const path = paths.get(baseLanguage) ?? `locales/${baseLanguage}`;
  const folder = readLanguageFolder(root, { tag: baseLanguage, path }, problems);
  if (!paths.delete(baseLanguage)) {
    const message = 'The English texts are missing.';
    problems.push({ severity: 'error', file: path, message, fix: 'Restore this folder.' });
    folder.unreadable = new Set([...interfaceNamespaces, ...recordNamespaces]);
  }
  const { borrowed, emptied } = completeInterface(root, folder, content, problems);
  problems.push(...lostRecordFiles(content, folder), ...strayEnglishFiles(root, folder));
  const recordProblems = resolveTexts(content, folder);
  const { language } = readLanguage(root, folder, problems);
  const names = readNames(root, problems);
  const sources = readSourceTexts(folder, content, problems);

  const missing = recordProblems.filter(({ key = '' }) => !sources.has(key));
  const errors = [...problems, ...missing].filter(({ severity }) => severity === 'error');
  const broken = new Set(errors.map(({ key }) => withoutPlural(key)));
  const english = { language, folder, sources, borrowed, emptied, names, broken };
  const all = [...paths].map(([tag, each]) => readTranslation(root, english, tag, each));
  const copies = findCopies(
    root,
    folder,
    all.map((each) => each.folder),
    problems,
  );
  return {
    english,
    translations: all.filter((each) => !copies.has(each.folder)),
    copies: all.filter((each) => copies.has(each.folder)),
    problems,
    recordProblems,
  };
}

function tagFrom(name: string): string {
  const tag = canonicalTag(name);
  if (tag === baseLanguage) throw new Error('English is the source. Edit it in locales/en.');
  if (tag) return tag;
  throw new Error(
    `"${name}" is not a language tag that the site can use. Write one such as "ha" for Hausa, or "pt-BR".`,
  );
}

function withTag({ translations, copies }: Locales, tag: string): Translation | undefined {
  return [...translations, ...copies].find(({ language }) => language.tag === tag);
}

export function findTranslation(locales: Locales, name: string): Translation {
  const tag = tagFrom(name);
  const translation = withTag(locales, tag);
  if (translation) return translation;
  throw new Error(`There is no language "${tag}" yet. Start it: npm run locales -- add ${tag}`);
}

/** One language, or all. Stops on a file that cannot be read whole, as its texts would seem gone. */
export function openLanguages(locales: Locales, name?: string): Translation[] {
  const chosen = name === undefined ? locales.translations : [findTranslation(locales, name)];
  stopOnErrors([...locales.problems, ...chosen.flatMap(({ fileProblems }) => fileProblems)]);
  return chosen;
}

export type OpenLanguage = Locales & { translation: Translation; isNew: boolean };

/** One language, which is empty if it has no folder yet. */
export function openLanguage(root: string, name: string): OpenLanguage {
  const tag = tagFrom(name);
  const locales = readLocales(root);
  const existing = withTag(locales, tag);
  const translation = existing ?? readTranslation(root, locales.english, tag, `locales/${tag}`);
  stopOnErrors([...locales.problems, ...translation.fileProblems]);
  return { ...locales, translation, isNew: !existing };
}
