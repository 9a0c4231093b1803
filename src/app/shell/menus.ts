import { pathOf, type RouteKind } from '#schema/routes.ts';
import type { TextKey } from '#schema/text-keys.ts';
import type { NamedLink } from '#schema/views.ts';

const link = (kind: RouteKind, name: TextKey): NamedLink => ({ name, path: pathOf(kind) });

export const links = {
  home: link('home', 'common:nav.home'),
  services: link('services', 'common:nav.services'),
  allServices: link('services', 'common:nav.allServices'),
  industries: link('industries', 'common:nav.industries'),
  about: link('about', 'common:nav.about'),
  training: link('training', 'common:nav.training'),
  allCourses: link('training', 'common:nav.allCourses'),
  bootcamp: link('bootcamp', 'common:nav.bootcamp'),
  clients: link('clients', 'common:nav.clients'),
  contact: link('contact', 'common:nav.contact'),
  search: link('search', 'common:nav.search'),
};

export const aboutMenu = [
  link('about', 'common:nav.aboutUs'),
  link('internship', 'common:nav.internship'),
  link('openings', 'common:nav.openings'),
];

export const moreMenu = [
  link('blog', 'common:nav.blog'),
  link('portfolio', 'common:nav.portfolio'),
  link('testimonials', 'common:nav.testimonials'),
];

export const smallPrint = [
  link('privacy', 'common:nav.privacy'),
  link('accountDeletion', 'common:nav.accountDeletion'),
  link('accessibility', 'common:nav.accessibility'),
  link('siteMap', 'common:nav.siteMap'),
];

/** Whether the current page is one of these, or lies under one. */
export function holdsCurrent(menu: NamedLink[], current: string | undefined): boolean {
  // Articles lie under /blog, though their list is /blogs.
  const here = current?.replace(pathOf('article'), `${pathOf('blog')}/`);
  return menu.some(({ path }) => here === path || here?.startsWith(`${path}/`));
}
