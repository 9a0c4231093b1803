import type common from '../locales/en/common.json';
import type contact from '../locales/en/contact.json';
import type home from '../locales/en/home.json';
import type pages from '../locales/en/pages.json';
import type search from '../locales/en/search.json';

/** The namespaces whose keys code names. The others hold the texts of records. */
export const interfaceNamespaces = ['common', 'contact', 'home', 'pages', 'search'] as const;

export type InterfaceTexts = {
  common: typeof common;
  contact: typeof contact;
  home: typeof home;
  pages: typeof pages;
  search: typeof search;
};

type Namespace = (typeof interfaceNamespaces)[number];

export const pluralForms = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;
export type PluralForm = (typeof pluralForms)[number];
export const pluralSuffix = new RegExp(`_(${pluralForms.join('|')})$`);

export const withoutPlural = (key = ''): string => key.replace(pluralSuffix, '');

type WithoutPlural<Name> = Name extends `${infer Base}_${PluralForm}` ? Base : Name;

export type Leaves<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string
    ? WithoutPlural<Name>
    : `${Name}.${Leaves<Tree[Name]>}`;
}[keyof Tree & string];

type Branches<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string
    ? never
    : Name | `${Name}.${Branches<Tree[Name]>}`;
}[keyof Tree & string];

export type InterfaceKey = {
  [Name in Namespace]: `${Name}:${Leaves<InterfaceTexts[Name]>}`;
}[Namespace];

/**
 * Stands for the key of any text that a page gets in its props. Such keys depend on the content,
 * and a type that took them all would take a mistyped key too.
 */
export type PropTextKey = 'props:text';

export type TextKey = InterfaceKey | PropTextKey;

/** A namespace, or a branch of one: every text under it. */
export type TextGroup = {
  [Name in Namespace]: Name | `${Name}:${Branches<InterfaceTexts[Name]>}`;
}[Namespace];

/** Texts by full key, such as `common:footer.copyright`. Plural forms keep their suffix. */
export type Catalogue = Record<string, string>;
