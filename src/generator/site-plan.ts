import { dayMs, startOfDay } from '#schema/constants.ts';
import { baseLanguage, type Language } from '#schema/language.ts';
import type { Site } from '#schema/page-data.ts';
import { urlOf } from '#schema/urls.ts';
import type { PartDeclaration } from '#schema/values.ts';
import type { PageContext } from '#pages/declaration.ts';
import { partsIn } from '#pages/parts.ts';
import { fileFinder } from '#project/content/public-files.ts';
import { markdownKeysOf } from '#project/content/record-texts.ts';
import type { Project } from '#project/project.ts';
import type { Settings } from '#project/settings.ts';
import { announcementOf, type PlannedAnnouncement } from './announcement.ts';
import { captionsFile } from './captions.ts';
import { formatsOf, type Formats } from './formats.ts';
import { markdownTree } from './markdown-tree.ts';
import { prepareMedia, type Media } from './media/media.ts';
import { pagesAndMenus, type Menus } from './menus.ts';
import type { Page } from './page-list.ts';
import { shellOf, type Shell } from './shell.ts';
import { withDraftTags } from './release.ts';
import { textKeysIn, textsOf, type Texts } from './texts.ts';

export type PlannedLanguage = {
  language: Language;
  texts: Texts;
  markdown: PageContext['markdown'];
  formats: Formats;
  /** The texts of the header and the footer, which every page gets. */
  shellKeys: string[];
};

/** A page in one language, at one of its URLs. */
export type PlannedPage = Page &
  PlannedLanguage & {
    /** Under the site's root, as in `/fr/services/web`. */
    url: string;
    /** The path that it is an alias at. */
    alias: string | undefined;
    props: object;
    parts: PartDeclaration[];
    textKeys: string[];
    mostlyUntranslated: boolean;
    /** By its own texts or, where none of those is translated, by the header and the footer. */
    unreviewed: boolean;
    /** The URL of the picture for a shared link. */
    preview: string;
  };

export type SitePlan = {
  project: Project;
  settings: Settings;
  media: Media;
  navigation: Menus;
  shell: Shell;
  announcement: PlannedAnnouncement | undefined;
  languages: PlannedLanguage[];
  pages: PlannedPage[];
  /** For each path, the pages that search engines should list: one for each translated language. */
  listed: Map<string, PlannedPage[]>;
  usualParts: Site['usualParts'];
  /** The links in the content that lead to a file of `src/content/public`. */
  fileLinks: Set<string>;
};

function usualPartsOf(pages: PlannedPage[], inShell: PartDeclaration[]): Site['usualParts'] {
  const shared = new Map<string, PartDeclaration[]>();
  for (const { kind, parts } of pages.filter(({ declaration }) => !declaration.standIn)) {
    const isShared = (part: PartDeclaration): boolean =>
      parts.includes(part) && !inShell.includes(part);
    shared.set(kind, (shared.get(kind) ?? parts).filter(isShared));
  }
  return Object.fromEntries(
    [...shared]
      .filter(([, parts]) => parts.length > 0)
      .map(([kind, parts]) => [kind, parts.map(({ exported }) => exported)]),
  );
}

/** Pages hold it. Content has only whole days, so two builds on one day can give the same bytes. */
function startOfToday(): number {
  const now = Date.now();
  return now - ((now - startOfDay('1970-01-01')) % dayMs);
}

/** Decides every page of every language, without rendering any. */
export async function planSite(project: Project, settings: Settings): Promise<SitePlan> {
  const { content, english, locales } = withDraftTags(project);
  const { pages: list, navigation } = pagesAndMenus(project);
  const media = await prepareMedia(project, settings.base);
  const builtAt = startOfToday();
  const fileAt = fileFinder(project.publicFiles);
  const announcement = announcementOf(project, builtAt);
  const shell = shellOf(content.site, media, announcement);
  const shellParts = partsIn(shell);
  const links = list
    .filter(({ declaration, record }) => !declaration.standIn && !record?.continued)
    .map(({ name, path, declaration: { area } }) => ({ name, path, area }));

  const markdownKeys = markdownKeysOf(project);
  const languages = locales.map((locale): PlannedLanguage => {
    const { language } = locale;
    const texts = textsOf(locale, english, content.site.firm, markdownKeys);
    const markdown: PageContext['markdown'] = (text, level) =>
      markdownTree({ project, settings, media, fileAt }, texts, text, level);
    const shellKeys = [
      ...texts.keysUnder('common'),
      ...shellParts.flatMap((part) => part.texts).flatMap(texts.keysUnder),
      ...textKeysIn([navigation, shell]),
    ];
    return { language, texts, markdown, formats: formatsOf(language.tag), shellKeys };
  });

  const pages = languages.flatMap((planned) => {
    const { language, texts, markdown, shellKeys } = planned;
    const captionsOf: PageContext['captionsOf'] = ({ key, captions }) => {
      const { tag, name } = texts.read(captions).fallback ? english.language : language;
      return { src: `${settings.base}/${captionsFile(tag, key)}`, tag, name };
    };
    const context = {
      content,
      settings,
      language,
      texts,
      markdown,
      builtAt,
      captionsOf,
      fileAt,
      links,
    };

    return list.flatMap((page) => {
      const { declaration, record, path, aliases } = page;
      const pictures = media.inArea(declaration.area);
      const props = declaration.props({ ...context, media: pictures }, record);
      const parts = [...new Set(partsIn(props))];
      const groups = [declaration, ...parts].flatMap((each) => each.texts);
      const textKeys = [...new Set([...groups.flatMap(texts.keysUnder), ...textKeysIn(props)])];
      const mostlyUntranslated = texts.untranslatedShare(textKeys) > 0.5;
      const unreviewed = texts.isUnreviewed(textKeys) ?? texts.isUnreviewed(shellKeys) ?? false;
      const preview =
        (path === '/' && media.firmPreview) ||
        pictures.preview(declaration.subject ?? { key: page.kind, icon: 'Sparkles', ...record });
      return [undefined, ...aliases].map((alias): PlannedPage => ({
        ...page,
        ...planned,
        url: urlOf('', language.tag, alias ?? path),
        alias,
        props,
        parts: [...shellParts, ...parts],
        textKeys,
        mostlyUntranslated,
        unreviewed,
        preview,
      }));
    });
  });

  const listed: SitePlan['listed'] = new Map();
  for (const page of pages) {
    if (page.alias || page.declaration.standIn || page.mostlyUntranslated) continue;
    listed.set(page.path, [...(listed.get(page.path) ?? []), page]);
  }
  return {
    project,
    settings,
    media,
    navigation,
    shell,
    announcement,
    languages,
    pages,
    listed,
    usualParts: usualPartsOf(pages, shellParts),
    fileLinks: new Set(
      project.fields
        .flatMap(({ info, value }) => (info.type === 'link' ? String(value) : []))
        .filter(fileAt),
    ),
  };
}

/** Whole once SITE_URL is set, which a release demands. */
export function publicUrl({ settings }: SitePlan, path: string, tag = baseLanguage): string {
  return (settings.origin ?? '') + urlOf(settings.base, tag, path);
}

export function isListed({ listed }: SitePlan, path: string, tag: string): boolean {
  return listed.get(path)?.some(({ language }) => language.tag === tag) ?? false;
}
