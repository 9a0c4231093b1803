import type { Content } from '#schema/content.ts';
import { readPublicFiles, type PublicFile } from './content/public-files.ts';
import { checkEmbeds } from './content/embeds.ts';
import { readPhones } from './content/phones.ts';
import { isWhole, readContent, type ContentFolder } from './content/read-content.ts';
import { checkRedirects } from './content/redirects.ts';
import { strayContentFiles } from './content/stray-files.ts';
import { checkReferences } from './content/references.ts';
import { textTargets, type TextTarget } from './content/text-targets.ts';
import { unshownFields } from './content/unshown-fields.ts';
import {
  coverageOf,
  englishLocale,
  hasOwnText,
  translatedLocale,
  unpublished,
  type Coverage,
  type Locale,
} from './locales/publishing.ts';
import { pseudoLocales } from './locales/pseudo-locales.ts';
import { qualityProblems } from './locales/quality.ts';
import { problemsOf, readLocales } from './locales/read-locales.ts';
import { readMedia, type Originals } from './media/read-media.ts';
import { ProblemsError, stopOnErrors, type Problem } from './problems.ts';

export type Project = ContentFolder & {
  root: string;
  content: Content;
  originals: Originals;
  english: Locale;
  /** English first, then by tag. */
  locales: Locale[];
  /** Of each language but English, whether it is published or not. */
  coverage: Coverage[];
  publicFiles: PublicFile[];
  /** The links to this site in Markdown texts. */
  textLinks: TextTarget[];
  /** Where an English text is written. */
  locateText: (key: string) => Pick<Problem, 'file' | 'line'>;
  warnings: Problem[];
  /** Only in a release: the URLs of the pages and files that it leaves out. */
  heldBack?: Set<string>;
};

/** `quality` adds the translations' quality warnings, which a build has no use for. */
type LoadOptions = { pseudo?: boolean; englishOnly?: boolean; quality?: boolean };

/** Reads and checks all that the firm and its translators edit. Throws every problem at once. */
export async function loadProject(
  root: string,
  { pseudo, englishOnly, quality }: LoadOptions = {},
): Promise<Project> {
  const contentProblems: Problem[] = [];
  const folder = readContent(root, contentProblems);
  const publicFiles = readPublicFiles(root, contentProblems);
  const locales = readLocales(root, folder);
  const { english } = locales;
  const translations = englishOnly ? [] : locales.translations;
  const targets = textTargets(english, translations);
  const originals = await readMedia(root, folder, contentProblems, targets);
  // While English is in error, every language would seem empty.
  const empty = translations.filter((each) => !hasOwnText(each) && !english.folder.unreadable.size);
  const problems = [
    ...contentProblems,
    ...strayContentFiles(root),
    ...checkReferences(folder),
    ...unshownFields(folder),
    ...readPhones(folder),
    ...checkEmbeds(folder),
    ...checkRedirects(folder),
    ...locales.recordProblems,
    ...locales.problems,
    ...translations.flatMap(problemsOf),
    ...empty.map(unpublished),
  ];
  const { content } = folder;
  if (!isWhole(content)) throw new ProblemsError(problems);
  stopOnErrors(problems);

  const base = englishLocale(english);
  const others = [
    ...translations.filter(hasOwnText).map(translatedLocale),
    ...(pseudo ? pseudoLocales(english.sources) : []),
  ].sort((one, other) => (one.language.tag < other.language.tag ? -1 : 1));
  return {
    ...folder,
    root,
    content,
    originals,
    english: base,
    locales: [base, ...others],
    coverage: translations.map(coverageOf),
    publicFiles,
    textLinks: targets.filter(({ kind }) => kind === 'link'),
    locateText: (key) => english.folder.entries.get(key)?.place() ?? { file: english.folder.path },
    warnings: [
      ...problems,
      ...(quality ? translations : []).flatMap((each) => qualityProblems(each)),
    ],
  };
}
