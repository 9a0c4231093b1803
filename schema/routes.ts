/**
 * Every kind of page and its address in English. `:key` stands for the key of a record.
 * The first match wins, so `security`, which takes any single segment, comes last.
 */
export const routes = {
  home: '/',
  about: '/about',
  services: '/services',
  service: '/services/:key',
  industries: '/industries',
  training: '/training',
  course: '/training/:key',
  bootcamp: '/bootcamp',
  internship: '/internship',
  role: '/internship/:key',
  openings: '/openings',
  blog: '/blogs',
  article: '/blog/:key',
  testimonials: '/testimonials',
  portfolio: '/portfolio',
  clients: '/clients',
  contact: '/contact',
  privacy: '/privacy',
  accountDeletion: '/account-deletion',
  accessibility: '/accessibility',
  search: '/search',
  siteMap: '/site-map',
  security: '/:key',
} as const;

export type RouteKind = keyof typeof routes;

export const blogAlias = '/blog';

export const feedPath = '/feed.xml';

/** Where the data of each fallback lies. These have no HTML: `404.html` shows them. */
export const fallbackPaths = {
  notFound: '/unmatched/page',
  unknownService: '/unmatched/service',
  unknownCourse: '/unmatched/course',
} as const;

export function pathOf(kind: RouteKind, key = ''): string {
  return routes[kind].replace(':key', key);
}

/** The exact key, or else the first key that contains the text. */
export function matchKey(keys: string[], text: string): string | undefined {
  const wanted = text.toLowerCase();
  return (
    keys.find((key) => key.toLowerCase() === wanted) ??
    keys.find((key) => key.toLowerCase().includes(wanted))
  );
}
