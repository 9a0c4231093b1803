import { addressOf, languageRoot } from '#schema/addresses.ts';
import type { PageData } from '#schema/page-data.ts';

/**
 * Hosts serve `//fr/about` and `/%66r/about` as `/fr/about`. The router would draw nothing for
 * either, and would take the word after two slashes for another host.
 */
export function tidyAddress({ path, site: { base, language } }: PageData): void {
  const single = location.pathname.replaceAll(/\/+/g, '/');
  const astray = path !== undefined && !single.startsWith(languageRoot(base, language.tag));
  const tidy = astray ? addressOf(base, language.tag, path) : single;
  if (tidy === location.pathname) return;
  history.replaceState(history.state, '', tidy + location.search + location.hash);
}
