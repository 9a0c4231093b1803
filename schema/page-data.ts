import type { IconNode } from 'lucide';
import type { Content } from './content.ts';
import type { EmailProvider } from './email-provider.ts';
import type { Language } from './language.ts';
import type { Catalogue, InterfaceKey, PropTextKey, TextKey } from './text-keys.ts';
import type { DateTime, Derived, IconRef, Money, Part, TextRef } from './values.ts';

/** The outline of an icon, as SVG elements on a grid of 24. */
export type IconShape = IconNode;

export type Picture<Name = TextKey> = {
  src: string;
  width: number;
  height: number;
  /** The AVIF and WebP sizes of a photo. */
  sources?: { type: string; srcSet: string; media?: string }[];
  /** A drawing with an outline of its own, which needs no frame. */
  cutOut?: true;
  /** Absent when the picture is decorative. */
  alt?: Name;
};

/** A date or a time, worded at build time: browsers lack the formats of many African languages. */
export type FormattedTime = { iso: string; text: string };

/** Words, or an element. A link to this site has `to` in place of `href`. */
export type MarkdownNode =
  string | [tag: string, attributes: Record<string, string | number>, ...children: MarkdownNode[]];

export type MarkdownTree = { nodes: MarkdownNode[]; fallback?: true };

export type SentPart = { part: string; props: object };

/** A value as it reaches the browser. A bare key is of no use there, since its text is not sent. */
export type Sent<Value> = Value extends TextRef
  ? PropTextKey
  : Value extends Derived<infer Made>
    ? Made
    : Value extends IconRef
      ? IconShape
      : Value extends DateTime
        ? FormattedTime
        : Value extends Money
          ? string
          : Value extends Part
            ? SentPart
            : Value extends InterfaceKey
              ? unknown
              : Value extends object
                ? { [Name in keyof Value]: Sent<Value[Name]> }
                : Value;

export type NamedLink<Name = TextKey> = { name: Name; path: string };

/** One branch of the menu tree. */
export type Menu<Name = TextKey> = {
  name: Name;
  path?: string;
  /** The dropdown. */
  columns: NamedLink<Name>[][];
  columnNames?: Name[];
  /** Heads its list in the mobile menu and the footer. */
  overview?: NamedLink<Name>;
  footerOnly: NamedLink<Name>[];
  buttonName?: Name;
  pathWithoutScripts?: string;
};

export function footerLinksOf<Name>({
  overview,
  columns,
  footerOnly,
}: Menu<Name>): NamedLink<Name>[] {
  return [...(overview ? [overview] : []), ...columns.flat(), ...footerOnly];
}

/** The facts that the header, the footer and the shared sections need on every page. */
export type Site = {
  /** The texts of the shell. */
  texts: PageTexts;
  firm: string;
  logo?: Picture;
  /** In place of the logo and the name. */
  wordmark?: Picture;
  /** The font size of a name that would crowd a narrow header. */
  nameSize?: string;
  origin?: string;
  base: string;
  language: Language;
  /** The language's own ten digits, from zero up. */
  digits: string;
  languages: Omit<Language, 'unreviewed'>[];
  menus: Menu[];
  smallPrint: NamedLink[];
  contact: Omit<Content['site']['contact'], 'mapEmbed' | 'morePhones' | 'moreOffices'>;
  morePhones?: SentPart;
  social: ({ url: string; icon: IconShape } & ({ label: TextKey } | { name: string }))[];
  announcement?: SentPart;
  /** By kind of page, the parts that all its pages have. A link fetches them with the data. */
  usualParts: Record<string, string[]>;
  copyrightYear: string;
  provider?: EmailProvider;
  /** Set where a service worker keeps the pages that are opened. */
  readsOffline?: true;
};

export type HeadTag = { tag: 'meta' | 'link'; attributes: Record<string, string> };

export type Head = { title: string; titleLanguage: string; tags: HeadTag[] };

/** By language, then by namespace. English holds only what the page's own language lacks. */
export type PageTexts = Record<string, Record<string, Catalogue>>;

/** All that one page needs in one language. Its HTML embeds it. */
export type PageData = {
  kind: string;
  props: object;
  /** The names of the parts in its props and its shell. */
  parts: string[];
  /** Names the scripts that this data fits. After a redeployment an open tab sees it differ. */
  bundle: string;
  /** The page's own path, which for an alias is that of the real page. A stand-in has none. */
  path?: string;
  /** The path of the list that the page belongs to. */
  parent?: string;
  mostlyUntranslated: boolean;
  /** A model translated it, and no person has reviewed that. */
  unreviewed?: true;
  /** It is the service worker's copy, since the network did not answer. */
  stored?: true;
  head: Head;
  site: Site;
  texts: PageTexts;
};

/** What a link fetches. The document has `site` already, so only a stand-in's file holds it. */
export type FetchedPage = Omit<PageData, 'site'> & { site?: Site };

/** What the compiled app gives the build: a page's HTML at an English path, without its head. */
export type Prerenderer = { prerender: (data: PageData, path: string) => Promise<string> };

/** Marks the tags of the head that change from page to page. */
export const pageTagAttribute = 'data-page';

export const documentIds = { root: 'root', data: 'page-data' } as const;

/** Some words of a page. `fallback` marks English that stands in for a missing translation. */
export type Passage = { text: string; fallback?: true };

export type SearchEntry = {
  path: string;
  /** Names the part of the site that the page belongs to. */
  area: TextKey;
  title: Passage;
  /** Other words that people use for this page. They are never shown. */
  keywords: string;
  /** Keywords that count for less: those of its kind of page, and its English ones. */
  hints?: string;
  description: Passage;
  passages: Passage[];
};

/**
 * The file that the search loads. On a small site it holds the texts alone: excerpts need them in any
 * case, and a table of their words, which a browser makes in a moment, would double the download.
 */
export type SearchIndex = {
  language: string;
  ignoredWords: string;
  entries: SearchEntry[];
  /** Only on a large site, whose texts and words lie in files of their own. It ties them to this list of pages. */
  pagesHash?: string;
};

export type SearchTexts = Pick<SearchEntry, 'description' | 'passages'>;

/** Each step is the distance from one entry that has the term to the next, which compresses well. */
export type SearchWords = {
  pagesHash: string;
  words: [term: string, weight: number, ...steps: number[]][];
};
