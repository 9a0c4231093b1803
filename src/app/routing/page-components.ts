import { createElement, type ComponentType, type ReactElement } from 'react';
import type { PageData } from '#schema/page-data.ts';
import type { PageKind, PageOf, PageRecords } from '#schema/page-records.ts';

type Loaders = { [Kind in PageKind]: () => Promise<{ default: ComponentType<PageRecords[Kind]> }> };

/** Each file is named for its kind, which is how the build finds the scripts to preload. */
export const pageComponents: Loaders = {
  home: () => import('#pages/home/HomePage.tsx'),
  about: () => import('#pages/company/AboutPage.tsx'),
  industries: () => import('#pages/company/IndustriesPage.tsx'),
  contact: () => import('#pages/company/ContactPage.tsx'),
  services: () => import('#pages/services/ServicesPage.tsx'),
  service: () => import('#pages/services/ServicePage.tsx'),
  unknownService: () => import('#pages/services/UnknownServicePage.tsx'),
  security: () => import('#pages/security/SecurityPage.tsx'),
  training: () => import('#pages/training/TrainingPage.tsx'),
  course: () => import('#pages/training/CoursePage.tsx'),
  bootcamp: () => import('#pages/training/BootcampPage.tsx'),
  internship: () => import('#pages/careers/InternshipPage.tsx'),
  role: () => import('#pages/careers/RolePage.tsx'),
  openings: () => import('#pages/careers/OpeningsPage.tsx'),
  blog: () => import('#pages/blog/BlogPage.tsx'),
  article: () => import('#pages/blog/ArticlePage.tsx'),
  testimonials: () => import('#pages/showcase/TestimonialsPage.tsx'),
  portfolio: () => import('#pages/showcase/PortfolioPage.tsx'),
  clients: () => import('#pages/showcase/ClientsPage.tsx'),
  privacy: () => import('#pages/help/PrivacyPage.tsx'),
  accessibility: () => import('#pages/help/AccessibilityPage.tsx'),
  accountDeletion: () => import('#pages/help/AccountDeletionPage.tsx'),
  search: () => import('#pages/finding/SearchPage.tsx'),
  siteMap: () => import('#pages/finding/SiteMapPage.tsx'),
  notFound: () => import('#pages/help/NotFoundPage.tsx'),
};

export type ReadyPage = { data: PageData; element: ReactElement };

async function elementOf<Kind extends PageKind>(page: PageOf<Kind>): Promise<ReactElement> {
  const { default: component } = await pageComponents[page.kind]();
  return createElement(component, page.records);
}

export async function withComponent(data: PageData): Promise<ReadyPage> {
  return { data, element: await elementOf(data) };
}
