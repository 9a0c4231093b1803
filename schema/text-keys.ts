import type common from '../locales/en/common.json';
import type contact from '../locales/en/contact.json';
import type home from '../locales/en/home.json';
import type pages from '../locales/en/pages.json';
import type search from '../locales/en/search.json';

/** The namespaces whose keys code names. The others hold the texts of records. */
type Namespaces = {
  common: typeof common;
  contact: typeof contact;
  home: typeof home;
  pages: typeof pages;
  search: typeof search;
};

export const pluralForms = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;
export type PluralForm = (typeof pluralForms)[number];
export const pluralSuffix = new RegExp(`_(${pluralForms.join('|')})$`);

type WithoutPlural<Name> = Name extends `${infer Base}_${PluralForm}` ? Base : Name;

type Leaves<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string
    ? WithoutPlural<Name>
    : `${Name}.${Leaves<Tree[Name]>}`;
}[keyof Tree & string];

type Branches<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string
    ? never
    : Name | `${Name}.${Branches<Tree[Name]>}`;
}[keyof Tree & string];

/** Only `textsOf` makes one, so a mistyped record key cannot pass for it. */
export type RecordTextKey = string & { readonly madeBy: 'textsOf' };

export type TextKey =
  | { [Name in keyof Namespaces]: `${Name}:${Leaves<Namespaces[Name]>}` }[keyof Namespaces]
  | RecordTextKey;

/** A namespace, or a branch of one: every text under it. */
export type TextGroup = {
  [Name in keyof Namespaces]: Name | `${Name}:${Branches<Namespaces[Name]>}`;
}[keyof Namespaces];

/** Texts by full key, such as `common:footer.copyright`. Plural forms keep their suffix. */
export type Catalogue = Record<string, string>;
