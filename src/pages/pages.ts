import article from './blog/article.page.ts';
import blog, { blogList } from './blog/blog.page.ts';
import internship from './careers/internship.page.ts';
import job from './careers/job.page.ts';
import openings from './careers/openings.page.ts';
import role from './careers/role.page.ts';
import about from './company/about.page.ts';
import contact from './company/contact.page.ts';
import industries from './company/industries.page.ts';
import own from './company/own.page.ts';
import type { PageDeclaration } from './declaration.ts';
import accountDeletion from './help/account-deletion.page.ts';
import notFound from './help/not-found.page.ts';
import offline from './help/offline.page.ts';
import { accessibility, privacy } from './help/statement.page.ts';
import home from './home/home.page.ts';
import search from './search/search.page.ts';
import siteMap from './search/site-map.page.ts';
import security from './security/security.page.ts';
import service from './services/service.page.ts';
import services from './services/services.page.ts';
import unknownService from './services/unknown-service.page.ts';
import clients from './showcase/clients.page.ts';
import portfolio from './showcase/portfolio.page.ts';
import project from './showcase/project.page.ts';
import testimonials from './showcase/testimonials.page.ts';
import bootcamp from './training/bootcamp.page.ts';
import course, { unknownCourse } from './training/course.page.ts';
import training from './training/training.page.ts';

/** Every kind of page, in the order that the site map lists them within an area. */
export const declarations: Record<string, PageDeclaration> = {
  home,
  about,
  industries,
  contact,
  services,
  service,
  unknownService,
  security,
  training,
  course,
  unknownCourse,
  bootcamp,
  internship,
  role,
  openings,
  job,
  blog,
  blogList,
  article,
  testimonials,
  portfolio,
  project,
  clients,
  own,
  privacy,
  accessibility,
  accountDeletion,
  notFound,
  offline,
  search,
  siteMap,
};
