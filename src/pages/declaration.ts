import type { icons } from 'lucide';
import type * as Schema from 'schema-dts';
import type { SceneName } from '#schema/constants.ts';
import type { Content, Item } from '#schema/content.ts';
import type { Language } from '#schema/language.ts';
import type { MarkdownTree, NamedLink, Picture, Sent } from '#schema/page-data.ts';
import type { InterfaceKey, TextGroup } from '#schema/text-keys.ts';
import { TextRef, type IconRef } from '#schema/values.ts';
import type { Translation } from '#i18n/translator.ts';
import type { Settings } from '#project/settings.ts';

/** The parts of the site, in the order of the site map. Search results name them too. */
export const areas = [
  'services',
  'training',
  'careers',
  'company',
  'security',
  'blog',
  'help',
] as const;
export type Area = (typeof areas)[number];

/** A text, or a sentence with other texts in its placeholders. */
export type Phrase =
  InterfaceKey | TextRef | { key: InterfaceKey; values: Record<string, Phrase | number> };

/** An interface text, to put in a page's props. */
export const text = (key: InterfaceKey): TextRef => new TextRef(key);

/** What a picture shows: a photo, or else a scene, or else a drawing made from the key and the icon. */
export type Subject = {
  key: string;
  icon: IconRef | keyof typeof icons;
  scene?: SceneName;
  photo?: string;
  decorative?: boolean;
  alt?: TextRef;
};

export type PageMedia = {
  /** Drawn at 4:3, and safe to crop as far as 16:9. A photo keeps its own shape, here and below. */
  picture: (subject: Subject) => Picture<TextRef>;
  /** The same, with a drawing inlined: on a phone it is the largest paint, and must not wait. */
  hero: (subject: Subject) => Picture<TextRef>;
  /** Small and square. */
  emblem: (subject: Subject) => Picture<TextRef>;
  poster: (subject: Subject) => Picture<TextRef>;
  /** Transparent and inlined, for a hero. */
  bridge: () => Picture<TextRef>;
  globe: () => Picture<TextRef>;
  /** The URL of a video file. */
  file: (name: string) => string;
};

/** All that the pages of one language are made from. */
export type PageContext = {
  content: Content;
  settings: Settings;
  language: Language;
  media: PageMedia;
  /** The start of the build's day in Lagos. */
  builtAt: number;
  texts: { read: (phrase: Phrase) => Translation };
  /** Parses a Markdown text. Its headings start at `level`. */
  markdown: (text: TextRef, level: number) => MarkdownTree;
  captionsOf: (video: Item<'videos'>) => { src: string; tag: string; name: string };
  /** The file of `src/content/public` that a link leads to, if it does. */
  fileAt: (link: string) => { name: string; size: number } | undefined;
  /** Every page but the stand-ins. */
  links: (NamedLink<TextRef> & { area: Area })[];
};

/** What a page's structured data is made from. Its URLs are whole. */
export type SeoContext = {
  read: (phrase: Phrase) => string;
  /** A text as HTML, with a paragraph for each line. */
  html: (phrase: Phrase) => string;
  url: string;
  description: string;
  image: string;
  language: string;
  /** The listed pages that have this one as their `parent`, in its language. */
  childUrls: () => string[];
  firm: Schema.OrganizationLeaf;
  /** The firm, with its contact details. */
  organization: Schema.Organization;
  address: Schema.PostalAddress;
};

/** With a `path`, its page is there, and not where its declaration's pattern would put it. */
export type PageRecord = {
  key: string;
  path?: string;
  aliases?: string[];
  keywords?: TextRef;
  /** A later page of a list, which the site map leaves out. */
  continued?: boolean;
} & Partial<Subject>;

export type PageHead = { title: Phrase; description: Phrase };

export type PageDeclaration<Props = object, Own = PageRecord | undefined> = {
  /** In English. `:key` stands for the key of each of its `records`. */
  path: string;
  aliases?: string[];
  /** It has no URL: `404.html` or the service worker shows it, and `path` is only where its data lies. */
  standIn?: boolean;
  /** It is of no use without scripts, so a visitor who saves data gets them too. */
  needsScripts?: boolean;
  /** The file under `src/pages` whose default export draws it. */
  component: string;
  area: Area;
  /** Its name in the menus. By default, its title. */
  label?: InterfaceKey;
  /** The path of the list that it belongs to. */
  parent?: string;
  /** The interface texts that its components name, besides `common`. The build checks this. */
  texts: TextGroup[];
  /** What the picture of a shared link shows. By default, its record. */
  subject?: Subject;
  sharedAs?: 'article';
  /** Its head links to the feed. */
  feed?: boolean;
  /** What search reads besides its head and its props. False leaves the page out. */
  search?: false | { texts: InterfaceKey[] };
  /** There is a page for each of these. */
  records?: (content: Content) => Own[];
  head(content: Content, record: Own): PageHead;
  props(context: PageContext, record: Own): Props;
  structuredData?(seo: SeoContext, props: NoInfer<Props>, record: NoInfer<Own>): Schema.Thing[];
};

export function definePage<Props extends object, Own extends PageRecord | undefined = undefined>(
  declaration: PageDeclaration<Props, Own>,
): PageDeclaration<Props, Own> {
  return declaration;
}

/** What a declaration's component is given. */
export type PropsOf<Declaration extends { props: (...input: never[]) => object }> = Sent<
  ReturnType<Declaration['props']>
>;

export function pathOf({ path }: { path: string }, record?: PageRecord): string {
  return record?.path ?? path.replace(':key', record?.key ?? '');
}
