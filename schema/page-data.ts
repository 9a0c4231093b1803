import type { Content } from './content.ts';
import type { EmailProvider } from './email-provider.ts';
import type { Language } from './language.ts';
import type { Page } from './page-records.ts';
import type { Picture } from './picture.ts';
import type { Catalogue } from './text-keys.ts';
import type { NamedLink } from './views.ts';

/** The facts that the header, the footer and the shared sections need on every page. */
export type Site = {
  firm: string;
  logo?: Picture;
  origin?: string;
  base: string;
  language: Language;
  /** The language's own ten digits, from zero up. */
  digits: string;
  languages: Omit<Language, 'unreviewed'>[];
  servicesMenu: NamedLink[][];
  footerCourses: NamedLink[];
  contact: Omit<Content['site']['contact'], 'mapEmbed'>;
  social: Content['site']['social'];
  copyrightYear: string;
  provider?: EmailProvider;
};

export type HeadTag = { tag: 'meta' | 'link'; attributes: Record<string, string> };

export type Head = { title: string; titleLanguage: string; tags: HeadTag[] };

/** `fallback` holds the English of each text that the page's language lacks. */
export type PageTexts = { own: Catalogue; fallback: Catalogue };

/** All that one page needs in one language: embedded in its HTML, and fetched on navigation. */
export type PageData = Page & {
  /** Names the scripts that this data fits. After a redeployment an open tab sees it differ. */
  bundle: string;
  /** The page's own path, which for an alias is that of the real page. A fallback has none. */
  path?: string;
  mostlyUntranslated: boolean;
  head: Head;
  site: Site;
  texts: PageTexts;
};

/** What the compiled app gives the build: a page's HTML, without its head. */
export type Prerenderer = { prerender: (data: PageData) => Promise<string> };

/** Marks the tags of the head that change from page to page. */
export const pageTagAttribute = 'data-page';

export const documentIds = { root: 'root', data: 'page-data' } as const;
