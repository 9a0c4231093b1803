import type { z } from 'zod';
import { articles } from './records/articles.ts';
import { openings, roles } from './records/careers.ts';
import { accessibility, cards, privacy } from './records/company.ts';
import { offerings, security, services, standards } from './records/services.ts';
import { certifications, clients, portfolio, testimonials, videos } from './records/showcase.ts';
import { navigation, site } from './records/site.ts';
import { bootcamp, courses, faqs } from './records/training.ts';

/** Each entry describes `src/content/<name>.json`. */
export const contentFiles = {
  site,
  navigation,
  services,
  offerings,
  standards,
  security,
  courses,
  bootcamp,
  faqs,
  roles,
  openings,
  articles,
  testimonials,
  videos,
  clients,
  portfolio,
  certifications,
  cards,
  privacy,
  accessibility,
};

export type ContentName = keyof typeof contentFiles;

export type Content = { [Name in ContentName]: z.output<(typeof contentFiles)[Name]['schema']> };
