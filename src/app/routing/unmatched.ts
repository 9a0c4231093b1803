import { normalisePath } from '#schema/addresses.ts';
import { baseLanguage } from '#schema/language.ts';
import type { PageData } from '#schema/page-data.ts';
import { fallbackPaths, matchKey, pathOf } from '#schema/routes.ts';
import { fetchPage, matchRoute } from './fetch-page.ts';
import { withComponent, type ReadyPage } from './page-components.ts';

function pathToShow(notFound: PageData, path: string): string {
  const route = matchRoute(path);
  if (!route || notFound.kind !== 'notFound') return fallbackPaths.notFound;
  const { kind, key } = route;
  if (key === undefined) return pathOf(kind);
  if (kind !== 'service' && kind !== 'course') return fallbackPaths.notFound;

  const found = matchKey(notFound.records[`${kind}Keys`], key);
  if (found) return pathOf(kind, found);
  return kind === 'service' ? fallbackPaths.unknownService : fallbackPaths.unknownCourse;
}

/** What an address with no file of its own shows. `notFound` is the English not-found page. */
export async function pageForUnmatched(notFound: PageData, pathname: string): Promise<ReadyPage> {
  const { base, languages } = notFound.site;
  const [, first = '', ...rest] = pathname.slice(base.length).split('/');
  const translated = languages.find(
    ({ tag }) => tag !== baseLanguage && tag.toLowerCase() === first.toLowerCase(),
  );
  const path = pathToShow(
    notFound,
    normalisePath((translated ? rest : [first, ...rest]).join('/')),
  );
  if (!translated && path === fallbackPaths.notFound) return withComponent(notFound);
  return fetchPage(notFound, translated?.tag ?? baseLanguage, path).catch(() =>
    withComponent(notFound),
  );
}
